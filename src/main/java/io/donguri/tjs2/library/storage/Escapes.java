package io.donguri.tjs2.library.storage;

import io.donguri.runtime.Run;
import io.donguri.runtime.text.Ascii;

/** Spells text so that it can stand between the quotes of a string literal. */
public final class Escapes {
    private Escapes() {}

    public static void append(Run run, StringBuilder out, String text) {
        boolean afterHex = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean named = c >= 7 && c <= '\r';
            // A hex digit after a \x escape would be read as part of it.
            afterHex = (c < ' ' && !named) || (afterHex && Ascii.digit(c, 16) >= 0);
            if (afterHex) {
                out.append("\\x").append(Character.forDigit(c >> 4, 16)).append(Character.forDigit(c & 15, 16));
            } else if (named) {
                out.append('\\').append("abtnvfr".charAt(c - 7));
            } else if (c == '\\' || c == '"' || c == '\'') {
                out.append('\\').append(c);
            } else {
                out.append(c);
            }
        }
        run.checkSize(out.length());
        run.work(text.length());
    }
}
