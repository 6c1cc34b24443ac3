package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.Realm;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ScriptObject;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A language as the guest of Java: what embedding needs of it beyond {@link Language}. */
public interface Guest {
    /** Java code in the place of a script function's body. */
    interface Code {
        Object call(Frame frame, Object self, Object[] arguments);
    }

    /** Generators and threads, in a language that has them. */
    interface Coroutines {
        /** The next value that the generator yields, or null once it has ended. */
        @Nullable
        Object resume(Frame frame, ScriptObject generator);

        Object start(Frame frame, ScriptObject thread, Object[] arguments);

        /** If the value is a {@link ScriptError}, the thread's call throws it. */
        Object wakeUp(Frame frame, ScriptObject thread, Object value);

        boolean isSuspended(ScriptObject thread);

        /** The frame that waits, of a thread that is suspended. */
        Frame newestFrame(ScriptObject thread);

        /** A thread for an asynchronous call. Only {@link #suspendForHost} can suspend it. */
        ScriptObject newThreadForHost(Frame frame, Object function);

        /** Whether a native function that this frame calls is in such a thread, with no native code in between. */
        boolean maySuspendForHost(Frame frame);

        /** These two give what the native function must return to its caller. */
        Object suspendForHost(Frame frame, Object handedOut);

        Object suspend(Frame frame, Object handedOut);
    }

    Language language();

    default boolean hasCoroutines() {
        return false;
    }

    default Coroutines coroutines() {
        throw new UnsupportedOperationException("this language has neither generators nor threads");
    }

    /** The function to call so that it gets this {@code this}, which the caller passes as well. */
    default Object withThis(Object function, Object self) {
        return function;
    }

    /** Null for any value whose parameters are not known. */
    @Nullable
    Arity arityOf(Object function);

    /** Whether what {@code holder.name} finds came with the language, and not from a script or the host. */
    boolean isBuiltIn(Object holder, String name);

    /** Whether {@code object.word} parses, for a word that is spelt like a name. */
    default boolean mayFollowDot(String word) {
        return true;
    }

    default boolean hasProperties() {
        return false;
    }

    /** Whether reading or assigning a member that holds this value runs code, as for TJS2's {@code property}. */
    default boolean isProperty(Object value) {
        return false;
    }

    /** The same for what one of the holder's own members holds. */
    default boolean isProperty(ScriptObject holder, Object key) {
        return false;
    }

    /** Runs the getter of a property that is a global. */
    default Object getProperty(Frame frame, ScriptObject property) {
        throw new UnsupportedOperationException("this language has no properties");
    }

    /** Runs the setter of a property that is a global. */
    default void setProperty(Frame frame, ScriptObject property, Object value) {
        throw new UnsupportedOperationException("this language has no properties");
    }

    /** Whether a value of kind {@code MAP} is plain data, as opposed to an instance of a class. */
    boolean isTable(ScriptObject value);

    /** False for a value of kind {@code MAP} that has data outside its members, as a blob, a date or a native object has. */
    boolean holdsOnlyMembers(ScriptObject value);

    /** Whether the script has said how this object turns into text. */
    default boolean describesItself(ScriptObject value) {
        return false;
    }

    /** Whether all realms share this one immutable object, so that it must not remember any of them. */
    boolean isShared(ScriptObject value);

    /** The names that {@code holder.name} could use, inherited and built-in ones too, but none of the host's Bindings. */
    Collection<Object> visibleNames(Frame frame, Object holder);

    Object newArray(Frame frame, Object[] items);

    Object newTable(Frame frame);

    /** Stores data under any name in a table from {@link #newTable}, which no script has seen yet. */
    void putEntry(Frame frame, Object table, String name, Object value);

    Object newBytes(Frame frame, byte[] bytes);

    /** A copy of the contents of a blob or octet; null for any other value. */
    byte @Nullable [] bytesOf(Object value);

    /** A built-in object that keeps its data outside its members, in a class of the JDK; null for any other. */
    default @Nullable Object plainForm(Frame frame, ScriptObject value) {
        return bytesOf(value);
    }

    /** The {@code Long}, {@code Double}, string or {@code Boolean} that the native API makes of a value, or null. */
    @Nullable
    Object cast(Frame frame, Object value, Wanted wanted);

    ScriptObject newFunction(String name, Code code);

    /** Makes a native class. The parent is the one that was made for {@link NativeType#parent}. */
    ScriptObject newClass(Realm realm, NativeType type, @Nullable ScriptObject parent);

    /** An instance of a class from {@link #newClass}, on which no constructor runs. */
    ScriptObject newInstance(ScriptObject nativeClass);

    /** The Java side of an instance of a native class; null for any other value. */
    @Nullable
    Peers peersOf(Object value);

    boolean ignoresExtraArguments();

    ScriptError wrongArgumentCount();

    /** The index counts from 0, without {@code this}. */
    ScriptError wrongArgument(int index, Object value, Wanted wanted);

    /** What a native parameter takes, for each language to put in its own words. */
    enum Wanted {
        INTEGER,
        NUMBER,
        STRING,
        BOOLEAN,
        ARRAY,
        TABLE,
        FUNCTION,
        OBJECT
    }
}
