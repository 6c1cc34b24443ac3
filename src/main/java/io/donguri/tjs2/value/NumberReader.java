package io.donguri.tjs2.value;

import io.donguri.runtime.text.Ascii;
import org.jspecify.annotations.Nullable;

/** Reads the number at the start of a text. Literals and the conversion of strings share this syntax. */
public final class NumberReader {
    private static final int LARGEST_EXPONENT = 1_000_000;

    private final CharSequence text;
    private int at;

    private NumberReader(CharSequence text) {
        this.text = text;
    }

    /** Gives a {@code Long} or a {@code Double}, or null if the text does not start with a number. */
    public static @Nullable Number read(CharSequence text) {
        return new NumberReader(text).signed();
    }

    /** The decimal digits at the start of the text, in 32 bits. */
    static int leadingDigits(String text) {
        return (int) new NumberReader(text).digits(10);
    }

    private @Nullable Number signed() {
        boolean negative = sign();
        Number number = unsigned();
        if (number == null || !negative) {
            return number;
        }
        if (number instanceof Long integer) {
            return -integer;
        }
        return -number.doubleValue();
    }

    private @Nullable Number unsigned() {
        char first = peek(0);
        // Even a bare exponent is a number, so any text that starts with an e is the real zero.
        if (first > '9' && first != 'e' && first != 'E') {
            return word();
        }
        if (first != '0') {
            return decimal();
        }
        switch (peek(1)) {
            case 'x', 'X' -> {
                at += 2;
                return binary(4);
            }
            case 'b', 'B' -> {
                at += 2;
                return binary(1);
            }
            case '.', 'e', 'E' -> {
                return decimal();
            }
            case 'p', 'P' -> {
                return null;
            }
            default -> {
                return binary(3);
            }
        }
    }

    private @Nullable Number word() {
        if (isWord("true")) {
            return 1L;
        }
        if (isWord("false")) {
            return 0L;
        }
        if (isWord("NaN")) {
            return Double.NaN;
        }
        return isWord("Infinity") ? (Number) Double.POSITIVE_INFINITY : null;
    }

    private boolean isWord(String word) {
        char next = peek(word.length());
        boolean letter = next == '_' || next > 0xFF || Ascii.isLetter(next);
        return !letter && word.contentEquals(text.subSequence(at, Math.min(text.length(), at + word.length())));
    }

    private @Nullable Number decimal() {
        int start = at;
        long integer = digits(10);
        boolean point = accept('.');
        if (point) {
            digits(10);
        }
        int end = at;
        if (accept('e') || accept('E')) {
            return real("0" + text.subSequence(start, end) + "e" + exponent());
        }
        if (point) {
            return real("0" + text.subSequence(start, end));
        }
        return end == start ? null : (Number) integer;
    }

    private static Number real(String digits) {
        return Double.parseDouble(digits);
    }

    /** A number whose digits each hold this many bits. */
    private @Nullable Number binary(int bits) {
        int start = at;
        long integer = digits(1 << bits);
        int point = at;
        if (accept('.')) {
            digits(1 << bits);
        }
        int end = at;
        int exponent = accept('p') || accept('P') ? exponent() : 0;
        if (at == point) {
            return end == start ? null : (Number) integer;
        }
        return binaryReal(start, point, end, bits, exponent);
    }

    /** Surplus digits are cut off rather than rounded, and what would be subnormal is zero. */
    private double binaryReal(int start, int point, int end, int bits, int exponent) {
        long significand = 0;
        long scale = exponent;
        for (int i = start; i < end; i++) {
            if (i == point) {
                continue;
            }
            if (Long.numberOfLeadingZeros(significand) > bits) {
                significand = significand << bits | Ascii.digit(text.charAt(i), 1 << bits);
            } else {
                scale += bits;
            }
            if (i > point) {
                scale -= bits;
            }
        }
        int surplus = Math.max(0, Long.SIZE - 53 - Long.numberOfLeadingZeros(significand));
        scale = Math.max(-LARGEST_EXPONENT, Math.min(LARGEST_EXPONENT, scale + surplus));
        double real = Math.scalb((double) (significand >>> surplus), (int) scale);
        return real < Double.MIN_NORMAL ? 0 : real;
    }

    private int exponent() {
        skipBlanks();
        boolean negative = sign();
        int exponent = 0;
        for (; Ascii.digit(peek(0), 10) >= 0; at++) {
            exponent = Math.min(LARGEST_EXPONENT, exponent * 10 + Ascii.digit(peek(0), 10));
        }
        return negative ? -exponent : exponent;
    }

    /** Consumes a sign and the blanks after it, and tells whether it was a minus. */
    private boolean sign() {
        boolean negative = accept('-');
        if (negative || accept('+')) {
            skipBlanks();
        }
        return negative;
    }

    private long digits(int radix) {
        long value = 0;
        for (int digit; (digit = Ascii.digit(peek(0), radix)) >= 0; at++) {
            value = value * radix + digit;
        }
        return value;
    }

    private void skipBlanks() {
        while (Ascii.isBlank(peek(0))) {
            at++;
        }
    }

    private boolean accept(char c) {
        if (peek(0) != c) {
            return false;
        }
        at++;
        return true;
    }

    private char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : 0;
    }
}
