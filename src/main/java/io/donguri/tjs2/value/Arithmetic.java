package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.ExactArithmetic;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.StandIn;
import org.jspecify.annotations.Nullable;

/** The operators that compute, for operands of any type. {@link Operator} has the cases of two like numbers. */
public final class Arithmetic {
    private Arithmetic() {}

    public static Object add(Frame frame, Object left, Object right) {
        if (left instanceof String text) {
            return Rope.concat(frame.run, text, Values.toText(frame, right));
        }
        if (left instanceof Rope rope) {
            return rope.append(frame.run, Values.toText(frame, right));
        }
        if (Values.isString(right)) {
            return Rope.concat(frame.run, Values.toText(frame, left), right.toString());
        }
        if (left instanceof Long a && right instanceof Long b) {
            return a + b;
        }
        if (left instanceof StandIn || right instanceof StandIn) {
            Object exact = exactly(frame, '+', left, right);
            return exact != null ? exact : add(frame, StandIn.plain(left), StandIn.plain(right));
        }
        if (left instanceof Octet a && right instanceof Octet b) {
            frame.run.checkSize((long) a.length() + b.length());
            return a.concat(b);
        }
        if (left == Nil.VOID && right == Nil.VOID) {
            return 0.0;
        }
        if (left == Nil.VOID || right == Nil.VOID) {
            return Values.toNumber(left == Nil.VOID ? right : left);
        }
        return Values.toReal(left) + Values.toReal(right);
    }

    /** The result by {@code decimals=exact}; null if that does not apply. */
    static @Nullable Object exactly(Frame frame, char operator, Object left, Object right) {
        if (!StandIn.isExact(left) && !StandIn.isExact(right)) {
            return null;
        }
        Object a = toNumber(left);
        Object b = toNumber(right);
        return ExactArithmetic.applies(a, b) ? ExactArithmetic.apply(frame.run, operator, a, b) : null;
    }

    /** The prefix {@code +}. An exact number stays one. */
    public static Object toNumber(Object value) {
        return StandIn.isExact(value) ? value : Values.toNumber(value);
    }

    public static Object negate(Object value) {
        if (value instanceof StandIn standIn && standIn.isExact) {
            return ExactArithmetic.negate(standIn);
        }
        Number number = Values.toNumber(value);
        if (number instanceof Long integer) {
            return -integer;
        }
        return -number.doubleValue();
    }
}
