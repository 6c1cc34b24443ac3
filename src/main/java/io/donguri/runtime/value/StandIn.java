package io.donguri.runtime.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A Java value that scripts take for an integer or a float, and that Java gets back as it was. It is one of:
 *
 * <ul>
 *   <li>a {@code BigDecimal} or {@code BigInteger} whose value no {@code Long} or {@code Double} would bring back;
 *   <li>with {@code decimals=exact}, any of those two. It then {@link #isExact}, and {@link ExactArithmetic} applies;
 *   <li>with {@code booleans=java}, a {@code Boolean} in TJS2.
 * </ul>
 *
 * <p>It is no {@link Number}, on purpose. The nodes' paths for numbers never match it, so they cost what they would
 * without it, and frozen code never unboxes it. The slow paths ask for its {@link #plain} number.
 */
public final class StandIn {
    public static final StandIn TRUE = new StandIn(true, 1L, false);
    public static final StandIn FALSE = new StandIn(false, 0L, false);

    private static final int DIGITS_OF_LONG = 19;
    private static final double FIRST_INEXACT_WHOLE = 0x1p53;

    /** Beyond this scale, text has an exponent in place of zeros. */
    private static final int MOST_ZEROS = 1000;

    public final Object original;
    public final boolean isExact;

    /** Made on first use, since exact arithmetic never needs it. A race only makes it twice. */
    private @Nullable Number number;

    private StandIn(Object original, @Nullable Number number, boolean isExact) {
        this.original = original;
        this.number = number;
        this.isExact = isExact;
    }

    public static StandIn of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    /** For a {@code BigDecimal} or a {@code BigInteger}. */
    public static StandIn exact(Number big) {
        return new StandIn(big, null, true);
    }

    /** The script's value for a {@code BigDecimal} or a {@code BigInteger}: a plain number, if that loses nothing. */
    public static Object approximate(Number big) {
        StandIn standIn = new StandIn(big, null, false);
        return standIn.isLossless() ? standIn.number() : standIn;
    }

    /** For a {@code BigDecimal} or a {@code BigInteger} that scripts with floats of 32 bits take for {@code nearest}. */
    public static StandIn rounded(Number big, double nearest) {
        return new StandIn(big, nearest, false);
    }

    /** The value itself, unless it is a stand-in. */
    public static Object plain(Object value) {
        return value instanceof StandIn standIn ? standIn.number() : value;
    }

    public static boolean isExact(Object value) {
        return value instanceof StandIn standIn && standIn.isExact;
    }

    /** A {@code Long} if the original has no decimals and fits one, else the nearest {@code Double}. */
    public Number number() {
        Number known = number;
        if (known == null) {
            BigDecimal value = decimal();
            boolean isWhole = value.scale() <= 0 && fitsLong(value);
            known = isWhole ? (Number) value.longValue() : (Number) value.doubleValue();
            number = known;
        }
        return known;
    }

    public BigDecimal decimal() {
        if (original instanceof BigDecimal decimal) {
            return decimal;
        }
        return original instanceof BigInteger whole ? new BigDecimal(whole) : BigDecimal.valueOf(number().longValue());
    }

    /** An exact number without its decimals, if that fits 64 bits; otherwise as {@link #number}. */
    public Number truncated() {
        BigDecimal value = decimal();
        return isExact && value.precision() > value.scale() && fitsLong(value) ? (Number) value.longValue() : number();
    }

    public boolean isZero() {
        return isExact ? decimal().signum() == 0 : number().doubleValue() == 0;
    }

    /** Whether {@link #number} has the original's value when it goes back to Java as a big number. */
    public boolean isLossless() {
        if (!(number() instanceof Double real)) {
            return true;
        }
        BigDecimal value = decimal();
        // A float becomes the BigDecimal that it prints as, but the BigInteger that it is.
        return Double.isFinite(real)
                && BigDecimal.valueOf(real).compareTo(value) == 0
                && (Math.abs(real) < FIRST_INEXACT_WHOLE || new BigDecimal(real).compareTo(value) == 0);
    }

    private static boolean fitsLong(BigDecimal value) {
        return value.signum() == 0
                || ((long) value.precision() - value.scale() <= DIGITS_OF_LONG
                        && value.toBigInteger().bitLength() < Long.SIZE);
    }

    /** All the digits. */
    @Override
    public String toString() {
        BigDecimal value = decimal();
        return Math.abs((long) value.scale()) > MOST_ZEROS ? value.toString() : value.toPlainString();
    }
}
