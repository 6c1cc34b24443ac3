package io.donguri.squirrel.library;

import io.donguri.runtime.text.Ascii;
import io.donguri.squirrel.value.Dialect;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the number at the start of a string, as C's {@code strtol} and {@code strtod} do. */
final class NumberText {
    /** From this radix on, {@code e} counts as a digit rather than as the mark of a float. */
    private static final int RADIX_WITH_E = 14;

    private NumberText() {}

    /** A {@code Long} or a {@code Double}, or null if the text does not start with a number. */
    static @Nullable Number parse(String text, long radix, Dialect dialect) {
        boolean exponentCounts = dialect == Dialect.V3 && radix < RADIX_WITH_E;
        if (text.indexOf('.') >= 0 || (exponentCounts && (text.indexOf('e') >= 0 || text.indexOf('E') >= 0))) {
            return Floats.parse(text);
        }
        return radix < 0 || radix == 1 || radix > Character.MAX_RADIX ? null : integer(text, (int) radix);
    }

    /** Radix 0 means that a prefix decides. A value out of range saturates. */
    private static @Nullable Long integer(String text, int givenRadix) {
        int at = 0;
        while (at < text.length() && Ascii.isBlank(text.charAt(at))) {
            at++;
        }
        boolean negative = text.startsWith("-", at);
        if (negative || text.startsWith("+", at)) {
            at++;
        }
        int radix = givenRadix;
        if ((radix == 0 || radix == 16) && text.regionMatches(true, at, "0x", 0, 2) && digit(text, at + 2, 16) >= 0) {
            radix = 16;
            at += 2;
        } else if (radix == 0) {
            radix = text.startsWith("0", at) ? 8 : 10;
        }
        int end = at;
        while (digit(text, end, radix) >= 0) {
            end++;
        }
        if (end == at) {
            return null;
        }
        try {
            long magnitude = Long.parseLong(text, at, end, radix);
            return negative ? -magnitude : magnitude;
        } catch (NumberFormatException overflow) {
            return negative ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
    }

    private static int digit(String text, int at, int radix) {
        return at < text.length() ? Ascii.digit(text.charAt(at), radix) : -1;
    }

    /** Apart, so that reading an integer compiles no pattern. */
    private static final class Floats {
        private static final Pattern PREFIX = Pattern.compile("""
                \\s*+ (?<sign> [+-]?) (?:
                    (?<hex> 0x (?: \\p{XDigit}++ \\.? \\p{XDigit}*+ | \\. \\p{XDigit}++)) (?<power> p [+-]? \\d++)?
                  | (?<decimal> (?: \\d++ \\.? \\d*+ | \\. \\d++) (?: e [+-]? \\d++)?)
                  | (?<infinity> inf)
                  | nan)""", Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

        static @Nullable Double parse(String text) {
            Matcher number = PREFIX.matcher(text);
            if (!number.lookingAt()) {
                return null;
            }
            String magnitude = number.group("decimal");
            if (number.group("hex") != null) {
                magnitude = number.group("hex") + (number.group("power") != null ? number.group("power") : "p0");
            } else if (magnitude == null) {
                magnitude = number.group("infinity") != null ? "Infinity" : "NaN";
            }
            return Double.parseDouble(number.group("sign") + magnitude);
        }
    }
}
