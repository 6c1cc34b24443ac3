package io.donguri.runtime.value;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * The operators of {@code decimals=exact}, which are the same in both languages. A float operand counts as the decimal
 * that it prints as, so that {@code price * 1.1} means what it says. Integers and {@code BigInteger}s give a
 * {@code BigInteger} wherever the result is whole.
 */
public final class ExactArithmetic {
    /** One operation cannot be stopped, and at this size takes tens of milliseconds. */
    private static final int MOST_DIGITS = 100_000;

    private ExactArithmetic() {}

    /** Whether one operand is exact, and the other is a number with a decimal value. */
    public static boolean applies(Object left, Object right) {
        return (StandIn.isExact(left) && isFinite(right)) || (StandIn.isExact(right) && isFinite(left));
    }

    /** The operator is one of {@code + - * / %}, or a backslash for the quotient of the operands' whole parts. */
    public static StandIn apply(Run run, char operator, Object left, Object right) {
        BigDecimal a = decimal(left);
        BigDecimal b = decimal(right);
        long digits = operator == '*' || operator == '/' ? (long) a.precision() + b.precision() : alignedDigits(a, b);
        if (digits > MOST_DIGITS) {
            throw ScriptError.of("an exact number cannot have more than " + MOST_DIGITS
                    + " digits (decimals=exact); round it with setScale");
        }
        run.work(digits * digits / 256);
        boolean areWhole = isWhole(left) && isWhole(right);
        try {
            BigDecimal result = switch (operator) {
                case '+' -> a.add(b);
                case '-' -> a.subtract(b);
                case '*' -> a.multiply(b);
                case '/' -> areWhole ? divideWhole(a.toBigInteger(), divisor(b).toBigInteger()) : divide(a, b);
                case '%' -> remainder(a, divisor(b));
                default -> wholePart(a).divide(divisor(wholePart(b)), 0, RoundingMode.DOWN);
            };
            return StandIn.exact(areWhole && result.scale() == 0 ? result.toBigInteger() : result);
        } catch (ArithmeticException exponentTooLarge) {
            throw ScriptError.of("the exponent of an exact number is out of range (decimals=exact)");
        }
    }

    public static StandIn negate(StandIn value) {
        return StandIn.exact(
                value.original instanceof BigInteger whole
                        ? whole.negate()
                        : value.decimal().negate());
    }

    /** -1, 0 or 1. The scale does not count. */
    public static int compare(Object left, Object right) {
        return decimal(left).compareTo(decimal(right));
    }

    private static BigDecimal divide(BigDecimal a, BigDecimal b) {
        return a.divide(divisor(b), MathContext.DECIMAL128);
    }

    private static BigDecimal divideWhole(BigInteger a, BigInteger b) {
        BigInteger[] parts = a.divideAndRemainder(b);
        return parts[1].signum() == 0 ? new BigDecimal(parts[0]) : divide(new BigDecimal(a), new BigDecimal(b));
    }

    /** {@link BigDecimal#remainder} takes seconds on long numbers, since it strips zeros one at a time. */
    private static BigDecimal remainder(BigDecimal a, BigDecimal b) {
        return a.subtract(a.divide(b, 0, RoundingMode.DOWN).multiply(b));
    }

    private static BigDecimal wholePart(BigDecimal value) {
        return value.setScale(0, RoundingMode.DOWN);
    }

    private static BigDecimal divisor(BigDecimal value) {
        if (value.signum() == 0) {
            throw ScriptError.of("division by zero");
        }
        return value;
    }

    /** The digits that it takes to write both numbers without exponents, with their points in line. */
    private static long alignedDigits(BigDecimal a, BigDecimal b) {
        long beforePoint = Math.max((long) a.precision() - a.scale(), (long) b.precision() - b.scale());
        return Math.max(0, beforePoint) + Math.max(0, Math.max(a.scale(), b.scale()));
    }

    private static BigDecimal decimal(Object number) {
        if (number instanceof StandIn standIn) {
            return standIn.decimal();
        }
        if (number instanceof Long whole) {
            return BigDecimal.valueOf(whole);
        }
        return BigDecimal.valueOf((Double) number);
    }

    private static boolean isWhole(Object number) {
        return number instanceof StandIn standIn ? !(standIn.original instanceof BigDecimal) : number instanceof Long;
    }

    private static boolean isFinite(Object value) {
        return value instanceof StandIn
                || value instanceof Long
                || (value instanceof Double real && Double.isFinite(real));
    }
}
