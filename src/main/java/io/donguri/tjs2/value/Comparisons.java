package io.donguri.tjs2.value;

import io.donguri.runtime.value.Rope;
import org.jspecify.annotations.Nullable;

/** Equality and order. {@code <=} is the negation of {@code >}, and {@code >=} that of {@code <}. */
public final class Comparisons {
    private Comparisons() {}

    /** {@code ==}, which never fails. */
    public static boolean equal(Object left, Object right) {
        if (left instanceof Long a && right instanceof Long b) {
            return a.longValue() == b.longValue();
        }
        if (left instanceof Octet || right instanceof Octet) {
            return left instanceof Octet && left.equals(right);
        }
        if (Values.isString(left) || Values.isString(right)) {
            return Rope.equal(textOf(left), textOf(right));
        }
        if (Values.isObject(left) || Values.isObject(right)) {
            return withoutContext(left) == withoutContext(right);
        }
        return Values.toReal(left) == Values.toReal(right);
    }

    /** {@code ===}. */
    public static boolean identical(Object left, Object right) {
        if (left instanceof Long || left instanceof Octet) {
            return left.equals(right);
        }
        if (left instanceof Double a) {
            return right instanceof Double b && a.doubleValue() == b.doubleValue();
        }
        if (Values.isString(left)) {
            return Values.isString(right) && Rope.equal((CharSequence) left, (CharSequence) right);
        }
        return withoutContext(left) == withoutContext(right) && context(left) == context(right);
    }

    public static boolean less(Object left, Object right) {
        if (left instanceof Long a && right instanceof Long b) {
            return a < b;
        }
        if (Values.isString(left) && Values.isString(right)) {
            return Rope.compare((CharSequence) left, (CharSequence) right) < 0;
        }
        return Values.toReal(left) < Values.toReal(right);
    }

    public static boolean greater(Object a, Object b) {
        return less(b, a);
    }

    private static CharSequence textOf(Object value) {
        return value instanceof Rope rope ? rope : Values.toText(value);
    }

    private static Object withoutContext(Object value) {
        return value instanceof Bound bound ? bound.object : value;
    }

    private static @Nullable Object context(Object value) {
        TjsObject context = Values.contextOf(value);
        return context instanceof HostObject host ? host.target : context;
    }
}
