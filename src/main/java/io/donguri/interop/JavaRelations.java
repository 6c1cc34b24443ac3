package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.JavaValues;
import org.jspecify.annotations.Nullable;

/**
 * Equality and order of Java objects, for both languages' operators and for all that sorts or searches.
 *
 * <p>Unlike other code of the host, {@code equals} and {@code compareTo} run without giving up the turn. A sort or a
 * search is half way through its array when it asks, and another thread must not see that.
 */
public final class JavaRelations {
    private JavaRelations() {}

    /** Whether two objects that are not the same are equal {@linkplain JavaValues values}. It takes any values. */
    public static boolean equal(Object left, Object right) {
        if (!Conversions.isHostObject(left) || !Conversions.isHostObject(right) || !JavaValues.isValue(left)) {
            return false;
        }
        try {
            return left.equals(right);
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
    }

    /** Whether both are Java objects, whose order only {@link #compare} may decide. */
    public static boolean areJavaObjects(Object left, Object right) {
        return Conversions.isHostObject(left) && Conversions.isHostObject(right);
    }

    /** -1, 0 or 1 by {@link Comparable}. Objects that have no order are refused. */
    @SuppressWarnings("unchecked") // Whether it takes the other is known only by asking.
    public static int compare(Object left, Object right) {
        if (!(left instanceof Comparable<?>)) {
            throw ScriptError.of(cannotOrder(left, right) + ": it is not Comparable");
        }
        try {
            return Integer.signum(((Comparable<Object>) left).compareTo(right));
        } catch (ClassCastException e) {
            throw ScriptError.causedBy(cannotOrder(left, right), e);
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
    }

    /** The order of two instances of native classes whose Java objects are {@link Comparable}; otherwise null. */
    public static @Nullable Integer compareNative(Frame frame, Object left, Object right) {
        Object first = Peers.objectOf(frame, left, Comparable.class);
        Object second = first == null ? null : Peers.objectOf(frame, right, Comparable.class);
        return first == null || second == null ? null : (Integer) compare(first, second);
    }

    private static String cannotOrder(Object left, Object right) {
        return "cannot order a Java " + Messages.nameOfClass(left) + " against a " + Messages.nameOfClass(right);
    }
}
