package io.donguri.interop;

import static io.donguri.interop.Coercion.MISMATCH;

import io.donguri.interop.Guest.Wanted;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.value.StandIn;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The Java types that take numbers, strings and booleans, in the order that overloads are preferred. */
enum Scalar {
    LONG(Long.class, Wanted.INTEGER),
    INT(Integer.class, Wanted.INTEGER),
    SHORT(Short.class, Wanted.INTEGER),
    BYTE(Byte.class, Wanted.INTEGER),
    DOUBLE(Double.class, Wanted.NUMBER),
    FLOAT(Float.class, Wanted.NUMBER),
    BIG_INTEGER(BigInteger.class, Wanted.INTEGER),
    BIG_DECIMAL(BigDecimal.class, Wanted.NUMBER),
    BOOLEAN(Boolean.class, Wanted.BOOLEAN),
    STRING(String.class, Wanted.STRING),
    CHAR(Character.class, Wanted.STRING);

    private static final double TWO_TO_63 = 0x1p63;
    private static final int MOST_ZEROS = 100_000;

    final Wanted wanted;

    private final Class<?> type;

    Scalar(Class<?> type, Wanted wanted) {
        this.type = type;
        this.wanted = wanted;
    }

    static @Nullable Scalar of(Class<?> boxed) {
        for (Scalar scalar : values()) {
            if (scalar.type == boxed) {
                return scalar;
            }
        }
        return null;
    }

    @SuppressWarnings("EnumOrdinal") // The order of the constants is that of preference.
    int rank() {
        return ordinal();
    }

    /** Whether this type is a better home for the value than {@code Object} is. */
    boolean isNaturalFor(Object value) {
        return wanted == Wanted.NUMBER || (wanted == Wanted.INTEGER && !(value instanceof Double));
    }

    /** The value as this type, or {@link Coercion#MISMATCH}. */
    Object convert(Frame frame, Object value) {
        if (value instanceof StandIn standIn) {
            return standIn.original instanceof Boolean ? convert(frame, standIn.number()) : fromDecimal(standIn);
        }
        if (value instanceof Long number && this != BOOLEAN) {
            return fromInteger(number);
        }
        if (this == BOOLEAN) {
            Language language = frame.realm().language;
            boolean numbersAreTruths = language.fromBoolean(true) instanceof Long;
            return numbersAreTruths && value instanceof Long ? language.isTrue(value) : MISMATCH;
        }
        if (value instanceof Double number) {
            return fromFloat(number);
        }
        if (value instanceof String string) {
            String text = HostRealm.of(frame).profile.toJava(string);
            return this == STRING ? text : this == CHAR && text.length() == 1 ? (Object) text.charAt(0) : MISMATCH;
        }
        if (value instanceof Number || value instanceof Character) {
            // Java.to made it, and it may still widen.
            Object plain = Conversions.toScript(HostRealm.of(frame), value);
            return plain == value ? MISMATCH : convert(frame, plain);
        }
        return MISMATCH;
    }

    /** The value as this type by the language's own rules, or {@link Coercion#MISMATCH}. */
    Object cast(Frame frame, Object value) {
        Object converted = HostRealm.of(frame).embedding.guest.cast(frame, value, wanted);
        if (converted instanceof Long n && (this == INT || this == SHORT || this == BYTE)) {
            return fromInteger(this == INT ? n.intValue() : this == SHORT ? n.shortValue() : n.byteValue());
        }
        if (converted instanceof Double x && this == FLOAT) {
            return x.floatValue();
        }
        return converted == null ? MISMATCH : converted instanceof Boolean ? converted : convert(frame, converted);
    }

    /** Only a floating-point type asks for rounding. */
    private Object fromDecimal(StandIn big) {
        BigDecimal value = big.decimal();
        if (this == BIG_DECIMAL) {
            return value;
        }
        if (wanted == Wanted.NUMBER) {
            return big.number() instanceof Long n ? fromInteger(n) : fromFloat(value.doubleValue());
        }
        // Without these bounds, an exponent alone could make a number of any length.
        long wholeDigits = (long) value.precision() - value.scale();
        if (wanted != Wanted.INTEGER || -value.scale() > MOST_ZEROS || (wholeDigits <= 0 && value.signum() != 0)) {
            return MISMATCH;
        }
        BigInteger whole = value.toBigInteger();
        if (value.compareTo(new BigDecimal(whole)) != 0) {
            return MISMATCH;
        }
        return this == BIG_INTEGER ? whole : whole.bitLength() < Long.SIZE ? fromInteger(whole.longValue()) : MISMATCH;
    }

    private Object fromInteger(long n) {
        return switch (this) {
            case LONG -> n;
            case INT -> n == (int) n ? (Object) (int) n : MISMATCH;
            case SHORT -> n == (short) n ? (Object) (short) n : MISMATCH;
            case BYTE -> n == (byte) n ? (Object) (byte) n : MISMATCH;
            case CHAR -> n == (char) n ? (Object) (char) n : MISMATCH;
            case DOUBLE -> isExactly((double) n, n) ? (Object) (double) n : MISMATCH;
            case FLOAT -> isExactly((float) n, n) ? (Object) (float) n : MISMATCH;
            case BIG_INTEGER -> BigInteger.valueOf(n);
            case BIG_DECIMAL -> BigDecimal.valueOf(n);
            case BOOLEAN, STRING -> MISMATCH;
        };
    }

    private Object fromFloat(double x) {
        return switch (this) {
            case DOUBLE -> x;
            case FLOAT -> fitsFloat(x) ? (Object) (float) x : MISMATCH;
            case BIG_DECIMAL -> Double.isFinite(x) ? BigDecimal.valueOf(x) : MISMATCH;
            case BIG_INTEGER -> Double.isFinite(x) && x == Math.rint(x) ? new BigDecimal(x).toBigInteger() : MISMATCH;
            default -> wanted == Wanted.INTEGER && isExactly(x, (long) x) ? fromInteger((long) x) : MISMATCH;
        };
    }

    private static boolean isExactly(double x, long n) {
        return x < TWO_TO_63 && (long) x == n && (double) n == x;
    }

    /** A float parameter asks for rounding, or no script could pass it 0.1; it does not ask for overflow. */
    private static boolean fitsFloat(double x) {
        float rounded = (float) x;
        return Float.isInfinite(rounded) == Double.isInfinite(x) && (rounded == 0) == (x == 0);
    }
}
