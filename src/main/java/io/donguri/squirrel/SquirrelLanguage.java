package io.donguri.squirrel;

import io.donguri.interop.Causes;
import io.donguri.parsing.model.Analyzable;
import io.donguri.parsing.model.ScriptDialect;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Language;
import io.donguri.runtime.Lifetimes;
import io.donguri.runtime.Limits;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Program;
import io.donguri.runtime.Realm;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.SlotMap;
import io.donguri.runtime.value.ValueList;
import io.donguri.squirrel.library.StandardLibrary;
import io.donguri.squirrel.lifetime.CountingLibrary;
import io.donguri.squirrel.lifetime.Counts;
import io.donguri.squirrel.lifetime.Stores;
import io.donguri.squirrel.syntax.Analysis;
import io.donguri.squirrel.syntax.Chunk;
import io.donguri.squirrel.value.Assignments;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.ChunkLoader;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.DirectDepth;
import io.donguri.squirrel.value.Errors;
import io.donguri.squirrel.value.Hooks;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.Metamethod;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Values;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Squirrel as the engine sees it. This class only adapts; the language is in four packages, each above the next.
 *
 * <ul>
 *   <li>{@code library} has the built-ins. The rest knows them only as a {@code Library}, so that a realm can make each
 *       on first use, and an idle engine holds none.
 *   <li>{@code syntax} turns text into a {@link Chunk}: it parses, resolves names, and lowers to nodes.
 *   <li>{@code tree} has the nodes. Each handles its common case, and leaves the others to {@code value}.
 *   <li>{@code value} has the values and all that can be done with them: {@link Lookups} reads a member, {@link
 *       Assignments} writes one, and {@link Calls} calls. A {@link Root} is one realm's root table, and the way to all
 *       that the reference keeps per VM.
 * </ul>
 *
 * <p>Generators, threads and deep recursion need frames that outlive the JVM's stack. So calls are JVM calls only down
 * to {@link #directDepth}; below that, and in threads, {@code Driver} runs the frames on the heap.
 */
public final class SquirrelLanguage implements Language, ChunkLoader, Analyzable {
    public static final SquirrelLanguage V3 = new SquirrelLanguage(Build.of(Dialect.V3, Profile.DEFAULT));
    public static final SquirrelLanguage V2 = new SquirrelLanguage(Build.of(Dialect.V2, Profile.DEFAULT));

    private static final String NATIVE_STACK_OVERFLOW = "Native stack overflow";

    private final Build build;
    private volatile @Nullable StandardLibrary library;

    SquirrelLanguage(Build build) {
        this.build = build;
    }

    @Override
    public SlotMap newRoot(Realm realm) {
        Library library = realm.lifetimes == null ? library() : CountingLibrary.over(library());
        return new Root(realm, build, library, this);
    }

    @Override
    public @Nullable Lifetimes newLifetimes(CodeOptions options) {
        return options.exactLifetimes() ? new Counts() : null;
    }

    @Override
    public @Nullable Object newBuiltin(Realm realm, String name) {
        Root root = (Root) realm.root;
        return root.library.newGlobal(root, name);
    }

    @Override
    public @Nullable Object newLastResort(Realm realm, String name) {
        return library().newLastResort((Root) realm.root, name);
    }

    @Override
    public Collection<String> builtinNames() {
        return library().globalNames();
    }

    @Override
    public List<Declaration> declarations() {
        return library().declarations(false);
    }

    private StandardLibrary library() {
        StandardLibrary known = library;
        return known != null ? known : newLibrary();
    }

    private synchronized StandardLibrary newLibrary() {
        StandardLibrary known = library;
        if (known == null) {
            known = new StandardLibrary(build);
            library = known;
        }
        return known;
    }

    @Override
    public boolean recursesOnThreadStack() {
        return false;
    }

    @Override
    public int directDepth() {
        return DirectDepth.ON_ANY_STACK;
    }

    /** Scripts compare the reference's words, so the option is named only if the host set it, or to Java. */
    @Override
    public String reentryError(int limit) {
        return limit == Limits.DEFAULT.reentry() ? NATIVE_STACK_OVERFLOW : namingOption(NATIVE_STACK_OVERFLOW);
    }

    private static String namingOption(String message) {
        return message + " (limit.reentry)";
    }

    @Override
    public Program compile(Frame frame, Source source) {
        return new Script(frame, source, true);
    }

    @Override
    public Program compileLoadable(Frame frame, Source source) {
        return new Script(frame, source, false);
    }

    @Override
    public int runMain(Frame frame, Source source, Object[] arguments) {
        return call(frame, load(frame, source), Root.of(frame), arguments) instanceof Long code ? code.intValue() : 0;
    }

    @Override
    public ScriptDialect dialect() {
        return build.dialect() == Dialect.V2 ? ScriptDialect.SQUIRREL2 : ScriptDialect.SQUIRREL;
    }

    @Override
    public Parsed parse(Source source, CodeOptions options, Poll poll) {
        return Analysis.parse(source, build.dialect(), options, poll);
    }

    @Override
    public Inspector inspector() {
        return new SquirrelInspector();
    }

    @Override
    public Closure load(Frame frame, Source source) {
        return Chunk.compile(frame, source, false).load(Root.of(frame));
    }

    @Override
    public Object call(Frame caller, Object function, Object self, Object[] arguments) {
        Root root = Root.of(caller);
        root.hooks.prepare(caller.run);
        return Calls.callback(caller, function, self == root ? root.current() : self, arguments);
    }

    @Override
    public Object construct(Frame caller, Object type, Object[] arguments) {
        return call(caller, type, Root.of(caller), arguments);
    }

    @Override
    public boolean isCallable(Object value) {
        return Calls.isCallable(value);
    }

    @Override
    public Kind kindOf(ScriptObject value) {
        return switch (Type.of(value)) {
            case ARRAY -> Kind.LIST;
            case TABLE, INSTANCE -> Kind.MAP;
            case CLOSURE, NATIVE_CLOSURE -> Kind.FUNCTION;
            case CLASS -> Kind.CLASS;
            case GENERATOR -> Kind.GENERATOR;
            case THREAD -> Kind.THREAD;
            default -> Kind.OTHER;
        };
    }

    @Override
    public ValueList elements(ScriptObject list) {
        return (ScriptArray) list;
    }

    @Override
    public @Nullable Object findMember(Frame frame, Object target, Object key) {
        Object value = Lookups.find(frame, target, key);
        // A table's last delegate offers its built-in methods as if they were slots.
        return value instanceof BuiltinFunction
                        && value == Root.of(frame).library.methodsOf(Type.TABLE).slot(key)
                ? null
                : value;
    }

    @Override
    public void putMember(Frame frame, Object target, Object key, Object value) {
        boolean creates = target instanceof Table || target instanceof ClassObject;
        if (isCounted(frame, target)) {
            if (creates) {
                Stores.create(frame, target, key, value);
            } else {
                Stores.set(frame, target, key, value, Assignments.Write.PLAIN);
            }
        } else if (creates) {
            Assignments.create(frame, target, key, value);
        } else {
            Assignments.set(frame, target, key, value, Assignments.Write.PLAIN);
        }
    }

    @Override
    public void removeMember(Frame frame, Object target, Object key) {
        if (isCounted(frame, target)) {
            Stores.delete(frame, target, key);
        } else {
            Assignments.delete(frame, target, key);
        }
    }

    private static boolean isCounted(Frame frame, Object target) {
        return frame.realm().lifetimes != null && Stores.areNeededFor(target);
    }

    @Override
    public List<Object> memberKeys(Frame frame, Object target) {
        if (target instanceof Table table) {
            return table.keys();
        } else if (target instanceof Instance instance) {
            return instance.slotKeys();
        }
        return target instanceof ClassObject type ? type.keys() : List.of();
    }

    @Override
    public int memberCount(Frame frame, Object target) {
        return target instanceof Table table
                ? table.size()
                : memberKeys(frame, target).size();
    }

    @Override
    public Nil nothing() {
        return Nil.NULL;
    }

    @Override
    public Object fromBoolean(boolean value) {
        return value;
    }

    @Override
    public boolean isTrue(Object value) {
        return Values.isTrue(value);
    }

    @Override
    public String typeName(Object value) {
        return Type.nameOf(value);
    }

    @Override
    public String toText(Frame frame, Object value) {
        return Values.toText(frame, value);
    }

    @Override
    @SuppressWarnings("StringConstructor") // The text is known again by its identity, should the script throw it.
    public Object caughtValue(Frame frame, ScriptError error) {
        Object value = Errors.valueOf(frame, error);
        return error.getCause() != null && value instanceof String text
                ? Causes.remember(frame, error, new String(text))
                : value;
    }

    @Override
    public String reportUncaught(Frame frame, ScriptError error) {
        if (!error.isSyntaxError()) {
            Hooks.of(frame).report(frame, error);
        }
        Object thrown = error.thrown();
        if (thrown == null) {
            return error.message().equals(NATIVE_STACK_OVERFLOW) ? namingOption(error.message()) : error.message();
        }
        try {
            return describe(frame, thrown);
        } catch (ScriptError inToString) {
            Errors.rethrowIfFatal(inToString);
            return "a thrown " + Type.nameOf(thrown) + " whose _tostring failed";
        }
    }

    /** Scripts throw tables and instances as other languages throw exceptions, with a {@code message}. */
    private static String describe(Frame frame, Object thrown) {
        String text = Values.toText(frame, thrown);
        Object message = null;
        if (thrown instanceof Table table) {
            for (Table link = table; link != null && message == null; link = link.delegate()) {
                message = link.find("message");
            }
        } else if (thrown instanceof Instance instance && Metamethod.TOSTRING.of(instance) == null) {
            message = instance.find("message");
        }
        if (message == null || message == Nil.NULL || Values.isFunction(message)) {
            return text;
        }
        String said = Values.toText(frame, message);
        return Metamethod.TOSTRING.of(thrown) == null ? said : text.contains(said) ? text : text + ": " + said;
    }

    /** A host's compiled script. It is compiled again for a realm whose constants differ from those that it read. */
    private final class Script implements Program {
        private final Source source;
        private volatile @Nullable Chunk latest;

        /** False for one that only gives its function, as {@code loadfile} does. */
        private final boolean runs;

        Script(Frame frame, Source source, boolean runs) {
            this.source = source;
            this.runs = runs;
            remember(Chunk.compile(frame, source, runs));
        }

        private void remember(Chunk chunk) {
            if (chunk.isShareable()) {
                latest = chunk;
            }
        }

        @Override
        public Object run(Frame caller, Object self) {
            Root root = Root.of(caller);
            Chunk chunk = latest;
            if (chunk == null || !chunk.fits(root)) {
                chunk = Chunk.compile(caller, source, runs);
                remember(chunk);
            }
            return runs ? call(caller, chunk.load(root), self, Calls.NO_ARGUMENTS) : chunk.load(root);
        }
    }
}
