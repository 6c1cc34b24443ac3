package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Nil;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.SlotCache;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The root table, which is a view of a realm's globals, and the rest of what the reference keeps per VM. */
public final class Root extends Table {
    public final Realm realm;
    public final Dialect dialect;
    public final Library library;
    public final ChunkLoader loader;

    private Table current = this;
    private @Nullable Table constants;
    private @Nullable Object errorHandler;
    private @Nullable Object debugHook;
    private boolean debugInfo;
    private boolean inHook;

    public Root(Realm realm, Dialect dialect, Library library, ChunkLoader loader) {
        this.realm = realm;
        this.dialect = dialect;
        this.library = library;
        this.loader = loader;
    }

    /** The root that the running function was defined under, whichever realm called it. */
    public static Root of(Frame frame) {
        return frame.function instanceof Closure closure ? closure.home : (Root) frame.run.realm.root;
    }

    public static boolean isV2(Frame frame) {
        return of(frame).dialect == Dialect.V2;
    }

    /** What {@code getroottable()} gives: this table, until a script sets another. */
    public Table current() {
        return current;
    }

    public void setCurrent(Table table) {
        current = table;
        realm.markState();
    }

    /** Null while no constant has been defined. */
    public @Nullable Table existingConstants() {
        return constants;
    }

    public Table constants() {
        Table table = constants;
        if (table == null) {
            table = new Table();
            setConstants(table);
        }
        return table;
    }

    public void setConstants(Table table) {
        constants = table;
        realm.markState();
    }

    public void setErrorHandler(@Nullable Object handler) {
        errorHandler = handler;
        realm.markState();
    }

    /** What each thread has its own of. It starts with a copy of its maker's. */
    static final class PerThread {
        private Table current;
        private @Nullable Object errorHandler;
        private @Nullable Object debugHook;

        PerThread(Root root) {
            current = root.current;
            errorHandler = root.errorHandler;
            debugHook = root.debugHook;
        }

        /** Trades places with what is in force: once as the thread starts to run, and again as it stops. */
        void swapWith(Root root) {
            if (current != root.current || errorHandler != root.errorHandler || debugHook != root.debugHook) {
                PerThread outer = new PerThread(root);
                root.current = current;
                root.errorHandler = errorHandler;
                root.debugHook = debugHook;
                current = outer.current;
                errorHandler = outer.errorHandler;
                debugHook = outer.debugHook;
            }
        }
    }

    /** Shows an error to the error handler, above the frames in which it happened. */
    public void report(Frame frame, ScriptError error) {
        Object handler = errorHandler;
        if (handler == null || !error.isCatchable()) {
            return;
        }
        try {
            Calls.callback(error.origin == null ? frame : error.origin, handler, current, Errors.valueOf(error));
        } catch (ScriptError inHandler) {
            // The first error is the one that matters, as in the reference.
            Errors.rethrowIfFatal(inHandler);
        }
    }

    public void setDebugHook(Frame frame, @Nullable Object hook) {
        debugHook = hook;
        realm.markState();
        prepare(frame.run);
    }

    /** Only the {@link Driver} reports calls to the debug hook, so while there is one, all calls must go through it. */
    public void prepare(Run run) {
        if (debugHook != null) {
            run.directDepth = 0;
        }
    }

    boolean hasDebugHook() {
        return debugHook != null;
    }

    /** Tells the debug hook of a call ({@code 'c'}), a return ({@code 'r'}) or a new line ({@code 'l'}). */
    public void notifyHook(Frame frame, char event) {
        Object hook = debugHook;
        if (hook == null || inHook) {
            return;
        }
        FunctionCode code = ((Closure) frame.function).code;
        long line = code.lineAt(frame.position);
        Object name = code.name == null ? Nil.NULL : code.name;
        inHook = true;
        try {
            Calls.callback(frame, hook, current, new Object[] {(long) event, code.source.name(), line, name});
        } catch (ScriptError error) {
            Errors.rethrowIfFatal(error);
        } finally {
            inHook = false;
        }
    }

    /** Whether code compiled from now on reports its lines to the debug hook. */
    public boolean debugInfo() {
        return debugInfo;
    }

    public void setDebugInfo(boolean enabled) {
        debugInfo = enabled;
        realm.markState();
    }

    @Override
    public boolean setDelegate(@Nullable Table newDelegate) {
        realm.markState();
        return super.setDelegate(newDelegate);
    }

    @Override
    public @Nullable Object find(Object key) {
        return realm.findGlobal(key);
    }

    @Override
    @Nullable
    Object find(SlotCache member) {
        int position = SlotCache.find(member, this);
        return position < 0 ? realm.findBeyondRoot(member) : values[position];
    }

    @Override
    public boolean has(Object key) {
        return realm.hasGlobal(key);
    }

    @Override
    public void put(Object key, Object value) {
        realm.putGlobal(key, value);
    }

    @Override
    void put(SlotCache member, Object value) {
        realm.putGlobal(member.name, value);
    }

    @Override
    public boolean replace(Object key, Object value) {
        boolean exists = has(key);
        if (exists) {
            put(key, value);
        }
        return exists;
    }

    @Override
    public @Nullable Object remove(Object key) {
        return realm.removeGlobal(key);
    }

    @Override
    public void clear() {
        for (Object key : keys()) {
            remove(key);
        }
    }

    @Override
    public int size() {
        return keys().size();
    }

    @Override
    public List<Object> keys() {
        return realm.globalKeys();
    }

    @Override
    public Table copy() {
        Table copy = new Table();
        for (Object key : keys()) {
            Object value = find(key);
            if (value != null) {
                copy.put(key, value);
            }
        }
        copy.delegate = delegate;
        return copy;
    }
}
