package io.donguri.tjs2.library.storage;

import io.donguri.runtime.ScriptError;
import java.util.zip.Deflater;

/** The mode string of a load or save: letters in any order, some followed by digits. Other letters are ignored. */
public record Mode(String letters) {
    static final int PLAIN = -1;
    static final int SCRAMBLED = 1;
    static final int COMPRESSED = 2;

    /** {@code b}: the binary form of a structure. */
    public boolean binary() {
        return letters.indexOf('b') >= 0;
    }

    /** {@code o}: the data lies inside a file that holds other things too, such as a thumbnail. */
    boolean hasOffset() {
        return letters.indexOf('o') >= 0;
    }

    int offset() {
        long offset = 0;
        for (int at = letters.indexOf('o') + 1; at > 0 && digitAt(at) >= 0; at++) {
            offset = Math.min(Integer.MAX_VALUE, offset * 10 + digitAt(at));
        }
        return (int) offset;
    }

    /** {@code z} compresses; {@code c} scrambles, or names the form by its number. */
    int textForm() {
        int form =
                letters.indexOf('z') >= 0 ? COMPRESSED : letters.indexOf('c') >= 0 ? digitAfter('c', SCRAMBLED) : PLAIN;
        if (form != PLAIN && form != SCRAMBLED && form != COMPRESSED) {
            throw ScriptError.of("mode '" + letters + "' names an unknown cipher; use c or z");
        }
        return form;
    }

    int compressionLevel() {
        return digitAfter('z', Deflater.DEFAULT_COMPRESSION);
    }

    private int digitAfter(char letter, int otherwise) {
        int at = letters.indexOf(letter);
        return at >= 0 && digitAt(at + 1) >= 0 ? digitAt(at + 1) : otherwise;
    }

    private int digitAt(int at) {
        char c = at < letters.length() ? letters.charAt(at) : 0;
        return c >= '0' && c <= '9' ? c - '0' : -1;
    }
}
