package io.donguri.tjs2.value;

import io.donguri.runtime.Pure;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.StandIn;
import org.jspecify.annotations.Nullable;

/** The length and the elements of strings and octets. */
public final class Sequences {
    /** Filled on demand. A race only makes an equal string twice. */
    private static final @Nullable String[] CHARACTERS = new String[256];

    private Sequences() {}

    public static boolean isSequence(Object value) {
        return Values.isString(value) || value instanceof Octet;
    }

    /** What {@link Run#scan} does, for a value that may be an octet too. */
    public static void scan(Run run, Object value) {
        if (value instanceof Octet octet) {
            run.scanBulk(octet.length());
        } else {
            run.scan(value);
        }
    }

    /** The string of one character. A string cannot hold U+0000. */
    @Pure
    public static String character(char c) {
        if (c >= CHARACTERS.length) {
            return String.valueOf(c);
        }
        String text = CHARACTERS[c];
        if (text == null) {
            text = c == 0 ? "" : String.valueOf(c);
            CHARACTERS[c] = text;
        }
        return text;
    }

    static Object get(Object sequence, Object key) {
        if (key instanceof Long || key instanceof Double || key instanceof StandIn) {
            return at(sequence, Values.toInt(key));
        }
        if (!Values.isString(key)) {
            throw Errors.cannotConvert(key, "an index");
        }
        String name = key.toString();
        if (name.equals("length")) {
            return (long) length(sequence);
        }
        if (name.isEmpty() || !Ascii.isDigit(name.charAt(0))) {
            throw Errors.missingMember(name);
        }
        return at(sequence, NumberReader.leadingDigits(name));
    }

    private static int length(Object sequence) {
        if (sequence instanceof Octet octet) {
            return octet.length();
        }
        return sequence instanceof Rope rope ? rope.length() : ((String) sequence).length();
    }

    private static Object at(Object sequence, int index) {
        int length = length(sequence);
        if (index >= 0 && index < length) {
            return sequence instanceof Octet octet
                    ? (Object) (long) octet.at(index)
                    : character(((CharSequence) sequence).charAt(index));
        }
        if (index == length && !(sequence instanceof Octet)) {
            return "";
        }
        throw ScriptError.of("the index " + index + " is out of range for a length of " + length);
    }
}
