package io.donguri.runtime.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * A finite, non-negative double rounded exactly, half to even, to decimal digits.
 *
 * <p>Scaling by a power of ten that a double holds exactly is one correctly rounded operation, and rounding is
 * monotonic. So the scaled double lies on the same side of a half as the exact product does, unless it is that half;
 * only then, and for extreme magnitudes, is {@link BigDecimal} needed.
 *
 * @param digits the significant digits
 * @param exponent the power of ten of the first digit
 */
record Decimal(String digits, int exponent) {
    private static final double[] POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };
    private static final int FAST_DIGITS = 15;
    private static final long UNSURE = -1;

    /** The value with {@code count} significant digits. */
    static Decimal of(double value, int count) {
        if (value == 0) {
            return new Decimal("0".repeat(count), 0);
        }
        if (count <= FAST_DIGITS) {
            int exponent = (int) Math.floor(Math.log10(value));
            double scaled = scale(value, count - 1 - exponent);
            long rounded = round(scaled);
            // The logarithm can be off by one next to a power of ten, and rounding can add a digit.
            if (scaled >= POWERS[count - 1] && rounded != UNSURE && rounded < POWERS[count]) {
                return new Decimal(Long.toString(rounded), exponent);
            }
        }
        BigDecimal exact = new BigDecimal(value).round(new MathContext(count, RoundingMode.HALF_EVEN));
        String digits = exact.unscaledValue().toString();
        return new Decimal(digits + "0".repeat(count - digits.length()), digits.length() - 1 - exact.scale());
    }

    /** The digits of the integer nearest to {@code value * 10^places}. */
    static String scaled(double value, int places) {
        long rounded = round(scale(value, places));
        return rounded != UNSURE
                ? Long.toString(rounded)
                : new BigDecimal(value)
                        .setScale(places, RoundingMode.HALF_EVEN)
                        .unscaledValue()
                        .toString();
    }

    private static double scale(double value, int power) {
        if (Math.abs(power) >= POWERS.length) {
            return Double.NaN;
        }
        return power < 0 ? value / POWERS[-power] : value * POWERS[power];
    }

    private static long round(double scaled) {
        return scaled < POWERS[FAST_DIGITS] && scaled - Math.floor(scaled) != 0.5 ? (long) Math.rint(scaled) : UNSURE;
    }
}
