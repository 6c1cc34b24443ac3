package io.donguri.runtime;

import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.SlotMap;
import io.donguri.runtime.value.ValueList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the engine and the bridge to Java know of a language. Failures are {@link ScriptError}s. */
public interface Language {
    /** What a {@link ScriptObject} is to Java. */
    enum Kind {
        LIST,
        MAP,
        FUNCTION,
        CLASS,
        GENERATOR,
        THREAD,
        OTHER
    }

    /** Called while the realm is being constructed. */
    SlotMap newRoot(Realm realm);

    /** A realm's reference counts, if the language keeps any under these options. */
    default @Nullable Lifetimes newLifetimes(CodeOptions options) {
        return null;
    }

    /** Null if there is no such built-in. One that scripts can change must call {@link Realm#markState}. */
    @Nullable
    Object newBuiltin(Realm realm, String name);

    /** See {@link Realm#lastResort}. */
    @Nullable
    Object newLastResort(Realm realm, String name);

    Collection<String> builtinNames();

    /** Every built-in, members included, for tools. This loads the whole library, but needs no realm. */
    List<Declaration> declarations();

    /** The first value of {@link Run#directDepth}, unless {@code limit.depth} is lower. */
    int directDepth();

    /** Whether calls stay on the thread's stack however deep they go, and so have to be sparing with it. */
    boolean recursesOnThreadStack();

    /** The message when calls through native code are nested too deeply. */
    default String reentryError(int limit) {
        return "stack overflow: more than " + limit + " nested calls through native code (limit.reentry)";
    }

    /** Compiles a script for the host's {@code eval}. Changes nothing in the realm. */
    Program compile(Frame frame, Source source);

    /**
     * Runs a script as the language's own interpreter runs a file that is named on its command line.
     *
     * @param arguments what followed the file's name, for a language that passes them to the script as a function
     * @return the exit code that the script asks for
     */
    int runMain(Frame frame, Source source, Object[] arguments);

    Inspector inspector();

    /** Counts as a re-entry. */
    Object call(Frame caller, Object function, Object self, Object[] arguments);

    Object construct(Frame caller, Object type, Object[] arguments);

    boolean isCallable(Object value);

    Kind kindOf(ScriptObject value);

    /** The storage of a value of kind {@link Kind#LIST}. */
    ValueList elements(ScriptObject list);

    /** What {@code target[key]} gives, or null if there is no such member. Built-in methods do not count. */
    @Nullable
    Object findMember(Frame frame, Object target, Object key);

    /** Assigns the member, and creates it where the target allows that. */
    void putMember(Frame frame, Object target, Object key, Object value);

    void removeMember(Frame frame, Object target, Object key);

    /** The keys of the target's own members, in order; empty for a value that has none. */
    List<Object> memberKeys(Frame frame, Object target);

    default int memberCount(Frame frame, Object target) {
        return memberKeys(frame, target).size();
    }

    /** What a function gives when it returns nothing. */
    Nil nothing();

    Object fromBoolean(boolean value);

    boolean isTrue(Object value);

    /** The name of the value's type, in the language's words. */
    String typeName(Object value);

    /** The language's conversion to a string, which may run script code. */
    String toText(Frame frame, Object value);

    /** What a {@code catch} clause would get for this error. */
    Object caughtValue(Frame frame, ScriptError error);

    /** The message of an error that no script caught. Called once, as it leaves for Java. */
    String reportUncaught(Frame frame, ScriptError error);
}
