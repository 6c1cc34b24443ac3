package io.donguri.runtime.text;

/** Characters and digits as C's default locale sees them. */
public final class Ascii {
    private Ascii() {}

    public static boolean isBlank(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    public static boolean isControl(int c) {
        return c < ' ' || c == 0x7f;
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    public static boolean isLower(int c) {
        return c >= 'a' && c <= 'z';
    }

    public static boolean isUpper(int c) {
        return c >= 'A' && c <= 'Z';
    }

    public static boolean isLetter(int c) {
        return isLower(c) || isUpper(c);
    }

    /** A letter in upper or lower case; any other character as it is. */
    public static char inCase(char c, boolean upper) {
        return (upper ? isLower(c) : isUpper(c)) ? (char) (c ^ ('a' - 'A')) : c;
    }

    /** Only A to Z change. */
    public static String lowerCase(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = inCase(chars[i], false);
        }
        return new String(chars);
    }

    /** The value of a digit in this radix, or -1. */
    public static int digit(char c, int radix) {
        return c < 0x80 ? Character.digit(c, radix) : -1;
    }

    /** The offset after the decimal digits, if any, that start at this one. */
    public static int endOfDigits(String text, int start) {
        int end = start;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** The value of a run of decimal digits: zero if it is empty, and the largest {@code int} if it is more. */
    public static int count(String text, int start, int end) {
        long value = 0;
        for (int at = start; at < end; at++) {
            value = Math.min(Integer.MAX_VALUE, value * 10 + text.charAt(at) - '0');
        }
        return (int) value;
    }
}
