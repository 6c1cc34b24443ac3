package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The languages' one door to Java objects. Keys, arguments and results are script values, ropes included; failures are
 * {@link ScriptError}s. The realm's turn is given up while Java code runs.
 */
public final class Host {
    private Host() {}

    /** A field, property, element or method; null if there is none. */
    public static @Nullable Object get(Frame frame, Object target, Object key) {
        return null;
    }

    /** False if there is no such member. */
    public static boolean set(Frame frame, Object target, Object key, Object value) {
        return false;
    }

    /** The callee of {@code target.key(...)}, to be called with the target as {@code self}; null if there is none. */
    public static @Nullable Object method(Frame frame, Object target, Object key) {
        return null;
    }

    /** Calls what {@link #isCallable} accepts. Calling a Java type constructs it. */
    public static Object call(Frame frame, Object callee, Object self, Object[] arguments) {
        throw ScriptError.of("not callable");
    }

    /** For {@code new callee(...)}. */
    public static Object construct(Frame frame, Object type, Object[] arguments) {
        throw ScriptError.of("not a type");
    }

    /** Takes any value, and is false for all that are not Java objects. */
    public static boolean isCallable(Object value) {
        return false;
    }

    public static boolean has(Frame frame, Object target, Object key) {
        return false;
    }

    /** The keys and values that a loop over the target visits; null if it cannot be iterated. */
    public static @Nullable Iterator<Map.Entry<Object, Object>> entries(Frame frame, Object target) {
        return null;
    }

    /** Whether {@code type} is a Java type and the value is one of its instances. */
    public static boolean isInstance(Object value, Object type) {
        return false;
    }

    public static String toText(Frame frame, Object target) {
        return target.toString();
    }
}
