package io.donguri.squirrel.value;

import io.donguri.runtime.Console;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Run;
import io.donguri.runtime.Unweighed;
import io.donguri.runtime.value.SlotCache;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The root table, which is a view of a realm's globals, and the way to all else that the reference keeps per VM. */
@Unweighed
public final class Root extends Table {
    public final Realm realm;
    public final Build build;
    public final Dialect dialect;
    public final Library library;
    public final ChunkLoader loader;
    public final Hooks hooks = new Hooks(this);

    private Table current = this;
    private @Nullable Table constants;
    private @Nullable Run idleRun;

    public Root(Realm realm, Build build, Library library, ChunkLoader loader) {
        this.realm = realm;
        this.build = build;
        this.dialect = build.dialect();
        this.library = library;
        this.loader = loader;
    }

    /** The root that the running function was defined under, whichever realm called it. */
    public static Root of(Frame frame) {
        return frame.function instanceof Closure closure ? closure.home : (Root) frame.run.realm.root;
    }

    public static Profile profileOf(Frame frame) {
        return of(frame).build.profile();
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
        realm.leaveToCollector(table);
    }

    /** Null while no constant has been defined. */
    public @Nullable Table existingConstants() {
        return constants;
    }

    public Table constants() {
        Table table = constants;
        if (table == null) {
            table = build.newTable();
            setConstants(table);
        }
        return table;
    }

    public void setConstants(Table table) {
        constants = table;
        realm.markState();
        realm.leaveToCollector(table);
    }

    /** The run of the frames that wait, in generators and threads. Nothing runs in it. */
    Run idleRun() {
        if (idleRun == null) {
            idleRun = new Run(realm, Console.NONE, null);
        }
        return idleRun;
    }

    /** What each thread has its own of. It starts with a copy of its maker's. */
    static final class PerThread {
        private Table current;
        private @Nullable Object errorHandler;
        private @Nullable Object debugHook;

        PerThread(Root root) {
            current = root.current;
            errorHandler = root.hooks.errorHandler;
            debugHook = root.hooks.debugHook;
        }

        /** Trades places with what is in force: once as the thread starts to run, and again as it stops. */
        void swapWith(Root root) {
            Hooks hooks = root.hooks;
            if (current != root.current || errorHandler != hooks.errorHandler || debugHook != hooks.debugHook) {
                PerThread outer = new PerThread(root);
                root.current = current;
                hooks.errorHandler = errorHandler;
                hooks.debugHook = debugHook;
                current = outer.current;
                errorHandler = outer.errorHandler;
                debugHook = outer.debugHook;
            }
        }
    }

    @Override
    public boolean setDelegate(Run run, @Nullable Table newDelegate) {
        realm.markState();
        return super.setDelegate(run, newDelegate);
    }

    @Override
    public @Nullable Object find(Object key) {
        return realm.findGlobal(key);
    }

    @Override
    @Nullable
    Object find(SlotCache member) {
        int position = SlotCache.find(member, this);
        return position < 0 ? realm.findBeyondRoot(member) : slotAt(position);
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
        Table copy = build.newTable();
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
