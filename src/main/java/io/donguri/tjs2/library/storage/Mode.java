package io.donguri.tjs2.library.storage;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import java.util.Arrays;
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
    public boolean hasOffset() {
        return letters.indexOf('o') >= 0;
    }

    /** The part of a file that the mode means. */
    public byte[] fromOffset(String name, byte[] bytes) {
        if (offset() > bytes.length) {
            throw ScriptError.of("'" + name + "' ends before the offset " + offset());
        }
        return offset() == 0 ? bytes : Arrays.copyOfRange(bytes, offset(), bytes.length);
    }

    /** The old content of a file, with these bytes at the offset. */
    public byte[] laidOver(Run run, byte[] old, byte[] bytes) {
        byte[] content = Arrays.copyOf(old, Math.max(old.length, run.checkSize((long) offset() + bytes.length)));
        System.arraycopy(bytes, 0, content, offset(), bytes.length);
        return content;
    }

    int offset() {
        int start = letters.indexOf('o') + 1;
        return hasOffset() ? Ascii.count(letters, start, Ascii.endOfDigits(letters, start)) : 0;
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
        int at = letters.indexOf(letter) + 1;
        int digit = at > 0 && at < letters.length() ? Ascii.digit(letters.charAt(at), 10) : -1;
        return digit < 0 ? otherwise : digit;
    }
}
