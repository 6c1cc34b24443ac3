package io.donguri.squirrel.library.regexp;

import java.util.HexFormat;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The character classes of C's default locale. */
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

    /** The class that a backslash and this letter stand for, if any. */
    static @Nullable IntPredicate named(char letter) {
        IntPredicate set = switch (letter) {
            case 'a', 'A' -> Ascii::isLetter;
            case 'w', 'W' -> c -> isLetter(c) || isDigit(c) || c == '_';
            case 's', 'S' -> Ascii::isBlank;
            case 'd', 'D' -> Ascii::isDigit;
            case 'x', 'X' -> HexFormat::isHexDigit;
            case 'c', 'C' -> Ascii::isControl;
            case 'p', 'P' -> c -> c > ' ' && c < 0x7f && !isLetter(c) && !isDigit(c);
            case 'l' -> Ascii::isLower;
            case 'u' -> Ascii::isUpper;
            default -> null;
        };
        return set != null && isUpper(letter) ? set.negate() : set;
    }

    private static boolean isLetter(int c) {
        return isLower(c) || isUpper(c);
    }
}
