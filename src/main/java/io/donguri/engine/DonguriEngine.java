package io.donguri.engine;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static javax.script.ScriptContext.GLOBAL_SCOPE;

import io.donguri.api.DonguriException;
import io.donguri.api.UncheckedScriptException;
import io.donguri.interop.Absent;
import io.donguri.interop.Conversions;
import io.donguri.interop.DataCopy;
import io.donguri.interop.Embedding;
import io.donguri.interop.Failure;
import io.donguri.interop.GlobalProperties;
import io.donguri.interop.HostRealm;
import io.donguri.interop.InterfaceProxy;
import io.donguri.interop.Task;
import io.donguri.runtime.Instrument;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.memory.MemoryAccount;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Objects;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.SimpleBindings;
import org.jspecify.annotations.Nullable;

/**
 * The engine of all three languages.
 *
 * <p>The ENGINE_SCOPE Bindings, of whatever class, are a script's globals: its root table or global object is a live
 * view of them, then of the context's other scopes, then of the built-ins. {@code eval} gives the value of a top-level {@code return},
 * or else of the last expression statement. Values reach Java as {@code Long}, {@code Double}, {@code String},
 * {@code Boolean}, null or a {@link io.donguri.api.ScriptValue}.
 *
 * <p>Threads may share an engine. Scripts with different Bindings run in parallel. Those with the same Bindings take
 * turns, and a script gives up its turn only while it calls Java. Code that runs with the Bindings or the context of
 * another engine is held to the limits and the sandbox of both.
 *
 * <p>The engine itself keeps only its options and its context. What scripts define belongs to the Bindings, and compiled
 * code to no engine at all. That is why an engine is cheap enough to make for each call, as many hosts do.
 */
public final class DonguriEngine implements ScriptEngine, Compilable, Invocable, AutoCloseable {
    private final DonguriEngineFactory factory;
    private final Embedding embedding;
    private final Realms realms;
    private final @Nullable String badProperty;

    private volatile ContextConsole console;
    private volatile boolean closed;

    /** @param badProperty why no script can run, if none can */
    DonguriEngine(DonguriEngineFactory factory, Embedding embedding, @Nullable String badProperty) {
        this.factory = factory;
        this.embedding = embedding;
        this.realms = new Realms();
        this.badProperty = badProperty;
        // The context and its Bindings each need the other.
        this.console = new ContextConsole(new DefaultContext(embedding, new SimpleBindings()));
        setBindings(createBindings(), ENGINE_SCOPE);
    }

    @Override
    public @Nullable Object eval(String script) throws DonguriException {
        return eval(script, getContext());
    }

    @Override
    public @Nullable Object eval(String script, ScriptContext context) throws DonguriException {
        return runIn(context, new Tasks.Evaluate(sourceIn(context, script), null));
    }

    @Override
    public @Nullable Object eval(String script, Bindings bindings) throws DonguriException {
        Source source = Sources.of(script, Objects.requireNonNull(bindings, "bindings"), getBindings(GLOBAL_SCOPE));
        return runIn(bindings, new Tasks.Evaluate(source, null));
    }

    @Override
    public @Nullable Object eval(Reader reader) throws DonguriException {
        return eval(Sources.read(reader));
    }

    @Override
    public @Nullable Object eval(Reader reader, ScriptContext context) throws DonguriException {
        return eval(Sources.read(reader), context);
    }

    @Override
    public @Nullable Object eval(Reader reader, Bindings bindings) throws DonguriException {
        return eval(Sources.read(reader), bindings);
    }

    /**
     * Runs a script or an expression under a name, with a chosen object as its {@code this}. That is TJS2's context: its
     * members are in scope, and top-level declarations go into it. In Squirrel it takes the root table's place likewise.
     *
     * @param script the text
     * @param name what errors and stack traces call it
     * @param self a script's object, or null for the root table or global object
     * @return the script's result
     * @throws DonguriException if it does not compile, or fails
     * @throws IllegalArgumentException if {@code self} is not an object of this language
     */
    public @Nullable Object eval(String script, String name, @Nullable Object self) throws DonguriException {
        Source source = new Source(Objects.requireNonNull(name, "name"), script);
        Tasks.Evaluate task = new Tasks.Evaluate(source, self);
        return self == null ? runIn(getContext(), task) : runOn(self, task);
    }

    /**
     * Runs a script file, under its path as its name. A byte-order mark gives its encoding, or else the option
     * {@code encoding} does. The options {@code allow} and {@code files.root} are for scripts, and do not apply.
     *
     * @param file the file
     * @return the script's result
     * @throws DonguriException if it cannot be read, does not compile, or fails
     */
    public @Nullable Object evalFile(Path file) throws DonguriException {
        return runIn(getContext(), new Tasks.Evaluate(Sources.load(file, embedding.settings.encoding()), null));
    }

    @Override
    public CompiledScript compile(String script) throws DonguriException {
        return compile(sourceIn(getContext(), script));
    }

    @Override
    public CompiledScript compile(Reader reader) throws DonguriException {
        return compile(Sources.read(reader));
    }

    /**
     * Compiles a script under a name.
     *
     * @param script the text
     * @param name what errors and stack traces call it
     * @return the compiled script
     * @throws DonguriException if it does not compile
     */
    public CompiledScript compile(String script, String name) throws DonguriException {
        return compile(new Source(Objects.requireNonNull(name, "name"), Objects.requireNonNull(script, "script")));
    }

    /**
     * Compiles a script file, which is read as by {@link #evalFile}.
     *
     * @param file the file
     * @return the compiled script
     * @throws DonguriException if it cannot be read, or does not compile
     */
    public CompiledScript compileFile(Path file) throws DonguriException {
        return compile(Sources.load(file, embedding.settings.encoding()));
    }

    @Override
    public @Nullable Object invokeFunction(String name, @Nullable Object... arguments)
            throws DonguriException, NoSuchMethodException {
        Tasks.Invoke task = new Tasks.Invoke(null, Objects.requireNonNull(name, "name"), arguments);
        return invoked(task, runIn(getContext(), task));
    }

    @Override
    public @Nullable Object invokeMethod(@Nullable Object object, String name, @Nullable Object... arguments)
            throws DonguriException, NoSuchMethodException {
        Tasks.Invoke task = new Tasks.Invoke(object, Objects.requireNonNull(name, "name"), arguments);
        return invoked(task, runOn(object, task));
    }

    @Override
    public <T> @Nullable T getInterface(@Nullable Class<T> type) {
        Class<T> wanted = checkedInterface(type);
        try {
            return wanted.cast(
                    runIn(getContext(), frame -> InterfaceProxy.ofObject(frame, frame.realm().root, wanted)));
        } catch (DonguriException e) {
            throw new UncheckedScriptException(e);
        }
    }

    @Override
    public <T> @Nullable T getInterface(@Nullable Object object, @Nullable Class<T> type) {
        Class<T> wanted = checkedInterface(type);
        try {
            return wanted.cast(runOn(
                    object,
                    frame ->
                            InterfaceProxy.ofObject(frame, Conversions.toScript(HostRealm.of(frame), object), wanted)));
        } catch (DonguriException e) {
            throw new UncheckedScriptException(e);
        }
    }

    /**
     * Copies Java data into objects of the language's own, which scripts can treat like any other. Lists, sets and arrays
     * become arrays, maps and records become tables or dictionaries, and {@code byte[]} becomes a blob or octet, at any depth.
     *
     * @param data what to copy
     * @return the view of the copy, or {@code data} in plain form if it is none of those
     * @throws DonguriException if the data is cyclic, or more than the limits allow
     */
    public @Nullable Object copyIn(@Nullable Object data) throws DonguriException {
        HostRealm realm = joinOwn();
        try {
            return realm.aside()
                    .enter(frame -> Conversions.toJava(realm, DataCopy.of(frame, Conversions.toScript(realm, data))));
        } finally {
            realms.part(realm);
        }
    }

    /**
     * {@return the bytes that the engine's ENGINE_SCOPE globals keep alive, as {@code limit.memory} counts them} It needs
     * no option. It walks all their data, and waits until no script is running in them.
     *
     * @throws DonguriException if the wait is interrupted
     */
    public long memoryKept() throws DonguriException {
        return memoryKept(Objects.requireNonNullElseGet(getBindings(ENGINE_SCOPE), this::createBindings));
    }

    /**
     * {@return the same for other globals}
     *
     * @param globals Bindings that have served as ENGINE_SCOPE
     * @throws DonguriException if the wait is interrupted
     */
    public long memoryKept(Bindings globals) throws DonguriException {
        HostRealm realm = join(globals, console);
        try {
            return realm.enter(frame -> MemoryAccount.weigh(realm));
        } finally {
            realms.part(realm);
        }
    }

    /** If the global is a TJS2 property, this runs its setter, and a failure is an {@link UncheckedScriptException}. */
    @Override
    public void put(String name, @Nullable Object value) {
        Bindings bindings = getContext().getBindings(ENGINE_SCOPE);
        // Our own Bindings see to properties themselves. Others may compute what is read, so they are asked only if
        // need be.
        boolean mayHoldProperty = !(bindings instanceof RealmBindings) && embedding.guest.hasProperties();
        Object stored = mayHoldProperty && bindings.containsKey(name) ? bindings.get(name) : null;
        if (stored != null && GlobalProperties.isProperty(stored)) {
            GlobalProperties.set(stored, value);
        } else {
            bindings.put(name, value);
        }
    }

    /** If the global is a TJS2 property, this runs its getter, and a failure is an {@link UncheckedScriptException}. */
    @Override
    public @Nullable Object get(String name) {
        Bindings bindings = getContext().getBindings(ENGINE_SCOPE);
        Object value = bindings.get(name);
        if (value == null || bindings instanceof RealmBindings) {
            return value;
        }
        return GlobalProperties.isProperty(value) ? GlobalProperties.get(value) : value == Absent.VOID ? null : value;
    }

    @Override
    public @Nullable Bindings getBindings(int scope) {
        return getContext().getBindings(scope);
    }

    @Override
    public void setBindings(@Nullable Bindings bindings, int scope) {
        getContext().setBindings(bindings, scope);
    }

    /** Makes thread-safe Bindings that allow null values. Scripts reach their globals fastest in these. */
    @Override
    public Bindings createBindings() {
        return new RealmBindings(new HostRealm(embedding, console));
    }

    @Override
    public ScriptContext getContext() {
        return console.context;
    }

    @Override
    public void setContext(ScriptContext context) {
        Bindings kept = getBindings(ENGINE_SCOPE);
        console = new ContextConsole(Objects.requireNonNull(context, "context"));
        if (kept instanceof RealmBindings own && context.getBindings(ENGINE_SCOPE) == kept) {
            // The functions that Java holds belong to these globals still, and must see the scopes around them.
            own.realm.lock();
            try {
                own.realm.setGlobalScope(ContextScopes.of(own.realm, context));
            } finally {
                own.realm.unlock();
            }
        }
    }

    @Override
    public DonguriEngineFactory getFactory() {
        return factory;
    }

    /**
     * Runs the {@linkplain io.donguri.api.NativeRelease release hooks} that have not run yet, newest first. Afterwards
     * the engine refuses to compile or run anything, with an {@link IllegalStateException}; values that it gave out stay
     * readable. Closing the last engine with the option {@code debug} closes that port. Closing again does nothing, and an
     * engine with neither hooks nor a port needs no closing.
     *
     * @throws IllegalStateException if a hook failed, after all have run
     */
    @Override
    public void close() {
        boolean wasOpen;
        synchronized (realms) {
            wasOpen = !closed;
            closed = true;
        }
        try {
            embedding.releaseAll();
        } finally {
            if (wasOpen) {
                for (Instrument instrument : embedding.settings.code().instruments()) {
                    instrument.engineClosed();
                }
            }
        }
    }

    <T extends @Nullable Object> T runIn(ScriptContext context, Task<T> task) throws DonguriException {
        ContextConsole usual = console;
        Bindings engineScope = context.getBindings(ENGINE_SCOPE);
        return run(
                engineScope != null ? engineScope : createBindings(),
                context == usual.context ? usual : new ContextConsole(context),
                task);
    }

    <T extends @Nullable Object> T runIn(Bindings engineScope, Task<T> task) throws DonguriException {
        return run(engineScope, console, task);
    }

    private <T extends @Nullable Object> T run(Bindings engineScope, ContextConsole streams, Task<T> task)
            throws DonguriException {
        HostRealm realm = join(engineScope, streams);
        try {
            if (streams != console && engineScope == getBindings(ENGINE_SCOPE)) {
                return realm.enter(streams, ContextScopes.ofVisitor(realm, streams.context), task);
            }
            // A function that Java calls later prints where the last eval did.
            realm.setHome(streams);
            return realm.enter(streams, ContextScopes.of(realm, streams.context), task);
        } finally {
            realms.part(realm);
        }
    }

    private HostRealm join(Bindings engineScope, ContextConsole streams) throws DonguriException {
        checkUsable();
        Embedding rules = embedding;
        if (engineScope instanceof RealmBindings made) {
            rules = rules.within(made.realm.embedding);
        }
        if (streams.context instanceof DefaultContext made) {
            rules = rules.within(made.embedding);
        }
        return realms.join(engineScope, rules, streams);
    }

    private HostRealm joinOwn() throws DonguriException {
        ContextConsole streams = console;
        Bindings engineScope = streams.context.getBindings(ENGINE_SCOPE);
        return join(engineScope != null ? engineScope : createBindings(), streams);
    }

    /** Runs a task in the realm that a script's object belongs to. */
    private <T extends @Nullable Object> T runOn(@Nullable Object object, Task<T> task) throws DonguriException {
        HostRealm realm = Conversions.realmOf(object);
        if (realm == null || !realm.embedding.isLike(embedding)) {
            throw new IllegalArgumentException(
                    (object == null ? "null" : "a " + object.getClass().getName()) + " is not an object of this "
                            + factory.getLanguageName() + " engine");
        }
        checkUsable();
        realm.join(false);
        try {
            return realm.enter(console, realm.globalScope(), task);
        } finally {
            realm.part();
        }
    }

    private void checkUsable() throws DonguriException {
        if (closed) {
            throw new IllegalStateException("the engine is closed");
        }
        if (badProperty != null) {
            throw Failure.of(ScriptError.of(badProperty));
        }
    }

    private CompiledScript compile(Source source) throws DonguriException {
        HostRealm realm = joinOwn();
        try {
            return new CompiledProgram(this, realm.enterWithoutWaiting(new Tasks.Compile(source)));
        } finally {
            realms.part(realm);
        }
    }

    private static Source sourceIn(ScriptContext context, String script) throws DonguriException {
        return Sources.of(script, context.getBindings(ENGINE_SCOPE), context.getBindings(GLOBAL_SCOPE));
    }

    private static @Nullable Object invoked(Tasks.Invoke task, @Nullable Object result) throws NoSuchMethodException {
        if (result == task) {
            throw new NoSuchMethodException("there is no function '" + task.name() + "'");
        }
        return result;
    }

    private static <T> Class<T> checkedInterface(@Nullable Class<T> type) {
        if (type == null || !type.isInterface()) {
            throw new IllegalArgumentException(type + " is not an interface");
        }
        return type;
    }
}
