package io.donguri.tjs2.value;

import io.donguri.interop.JavaRelations;
import io.donguri.runtime.value.ExactArithmetic;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import org.jspecify.annotations.Nullable;

/** Equality and order. {@code <=} is the negation of {@code >}, and {@code >=} that of {@code <}. */
public final class Comparisons {
    private Comparisons() {}

    /** {@code ==}, which fails only where a Java object's {@code equals} or {@code toString} does. */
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
            return withoutContext(left) == withoutContext(right) || equalInJava(left, right);
        }
        if (left instanceof StandIn || right instanceof StandIn) {
            return isExact(left, right)
                    ? compareExactly(left, right) == 0
                    : equal(StandIn.plain(left), StandIn.plain(right));
        }
        return Values.toReal(left) == Values.toReal(right);
    }

    /** {@code ===}. */
    public static boolean identical(Object left, Object right) {
        if (left instanceof StandIn || right instanceof StandIn) {
            boolean areAlike = (StandIn.isExact(left) && StandIn.isExact(right))
                    || Values.typeOf(left).equals(Values.typeOf(right));
            return areAlike && equal(left, right);
        }
        if (left instanceof Long || left instanceof Octet) {
            return left.equals(right);
        }
        if (left instanceof Double a) {
            return right instanceof Double b && a.doubleValue() == b.doubleValue();
        }
        if (Values.isString(left)) {
            return Values.isString(right) && Rope.equal((CharSequence) left, (CharSequence) right);
        }
        return withoutContext(left) == withoutContext(right)
                ? context(left) == context(right)
                : equalInJava(left, right);
    }

    public static boolean less(Object left, Object right) {
        if (left instanceof Long a && right instanceof Long b) {
            return a < b;
        }
        if (Values.isString(left) && Values.isString(right)) {
            return Rope.compare((CharSequence) left, (CharSequence) right) < 0;
        }
        if (left instanceof StandIn || right instanceof StandIn) {
            return isExact(left, right)
                    ? compareExactly(left, right) < 0
                    : less(StandIn.plain(left), StandIn.plain(right));
        }
        return JavaRelations.areJavaObjects(left, right)
                ? JavaRelations.compare(left, right) < 0
                : Values.toReal(left) < Values.toReal(right);
    }

    /** A script's own objects, which are the common case, are settled without a call. */
    private static boolean equalInJava(Object left, Object right) {
        return !(left instanceof ScriptObject) && JavaRelations.equal(left, right);
    }

    private static boolean isExact(Object left, Object right) {
        return ExactArithmetic.applies(Arithmetic.toNumber(left), Arithmetic.toNumber(right));
    }

    private static int compareExactly(Object left, Object right) {
        return ExactArithmetic.compare(Arithmetic.toNumber(left), Arithmetic.toNumber(right));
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
