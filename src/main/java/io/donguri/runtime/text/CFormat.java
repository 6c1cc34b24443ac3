package io.donguri.runtime.text;

import java.util.Locale;

/**
 * One conversion of C's {@code printf}, as the C standard defines it. Each language parses its own format strings and checks
 * its own limits on width and precision.
 *
 * <p>{@link java.util.Formatter} will not do: it rounds the shortest decimal form half up, where C rounds the exact
 * binary value half to even, and its {@code %g} keeps trailing zeros.
 *
 * @param flags any of {@code - + 0 #} and space, in any order
 * @param width the least number of characters
 * @param precision the precision, or {@link #DEFAULT_PRECISION}
 */
public record CFormat(String flags, int width, int precision) {
    public static final int DEFAULT_PRECISION = -1;

    /** {@code %.<precision>g}. */
    public static String general(double value, int precision) {
        if (value == (int) value && value != 0 && precision >= 6 && Math.abs(value) < 1e6) {
            return Integer.toString((int) value);
        }
        return new CFormat("", 0, precision).floating('g', value);
    }

    /** {@code %s}. */
    public String string(String value) {
        boolean cut = precision >= 0 && precision < value.length();
        return pad("", cut ? value.substring(0, precision) : value, false);
    }

    /** {@code %c}. */
    public String character(char value) {
        return pad("", String.valueOf(value), false);
    }

    /** One of the conversions {@code d i u o x X}, on 64 bits. */
    public String integer(char conversion, long value) {
        boolean signed = conversion == 'd' || conversion == 'i';
        int radix = conversion == 'o' ? 8 : conversion == 'x' || conversion == 'X' ? 16 : 10;
        String digits =
                value == 0 && precision == 0 ? "" : Long.toUnsignedString(signed ? Math.abs(value) : value, radix);
        digits = "0".repeat(Math.max(0, precision - digits.length())) + digits;
        String prefix = signed ? sign(value < 0) : "";
        if (has('#') && radix == 8 && !digits.startsWith("0")) {
            digits = "0" + digits;
        } else if (has('#') && radix == 16 && value != 0) {
            prefix = "0x";
        }
        return inCaseOf(conversion, pad(prefix, digits, precision < 0));
    }

    /** One of the conversions {@code f e g F E G}. NaN has no sign. */
    public String floating(char conversion, double value) {
        String sign = sign(value < 0 || (value == 0 && 1 / value < 0));
        if (!Double.isFinite(value)) {
            return inCaseOf(conversion, pad(sign, Double.isNaN(value) ? "nan" : "inf", false));
        }
        double magnitude = Math.abs(value);
        int places = precision < 0 ? 6 : precision;
        String body = switch (conversion) {
            case 'f', 'F' -> withPoint(Decimal.scaled(magnitude, places), places);
            case 'e', 'E' -> scientific(Decimal.of(magnitude, places + 1), false);
            default -> shorter(Decimal.of(magnitude, Math.max(places, 1)));
        };
        return inCaseOf(conversion, pad(sign, body, true));
    }

    private String shorter(Decimal number) {
        int count = number.digits().length();
        if (number.exponent() < -4 || number.exponent() >= count) {
            return scientific(number, !has('#'));
        }
        String fixed = withPoint(number.digits(), count - 1 - number.exponent());
        return has('#') ? fixed : withoutTrailingZeros(fixed);
    }

    private String scientific(Decimal number, boolean trim) {
        String mantissa = withPoint(number.digits(), number.digits().length() - 1);
        int power = Math.abs(number.exponent());
        return (trim ? withoutTrailingZeros(mantissa) : mantissa)
                + (number.exponent() < 0 ? "e-" : "e+")
                + (power < 10 ? "0" : "")
                + power;
    }

    /** Puts the last {@code places} digits behind a point. */
    private String withPoint(String digits, int places) {
        if (places == 0) {
            return has('#') ? digits + "." : digits;
        }
        int whole = digits.length() - places;
        return whole > 0
                ? digits.substring(0, whole) + "." + digits.substring(whole)
                : "0." + "0".repeat(-whole) + digits;
    }

    private static String withoutTrailingZeros(String number) {
        if (number.indexOf('.') < 0) {
            return number;
        }
        int end = number.length();
        while (number.charAt(end - 1) == '0') {
            end--;
        }
        return number.substring(0, number.charAt(end - 1) == '.' ? end - 1 : end);
    }

    private String pad(String prefix, String body, boolean zerosAllowed) {
        int missing = width - prefix.length() - body.length();
        if (missing <= 0) {
            return prefix.isEmpty() ? body : prefix + body;
        }
        if (has('-')) {
            return prefix + body + " ".repeat(missing);
        }
        return zerosAllowed && has('0') ? prefix + "0".repeat(missing) + body : " ".repeat(missing) + prefix + body;
    }

    private String sign(boolean negative) {
        return negative ? "-" : has('+') ? "+" : has(' ') ? " " : "";
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private static String inCaseOf(char conversion, String text) {
        return conversion < 'a' ? text.toUpperCase(Locale.ROOT) : text;
    }
}
