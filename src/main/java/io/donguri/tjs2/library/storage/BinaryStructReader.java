package io.donguri.tjs2.library.storage;

import static io.donguri.tjs2.library.storage.BinaryTags.*;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Octet;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Reads the binary form. No length is believed before the bytes that it promises are known to be there. */
public final class BinaryStructReader {
    private static final Octet EMPTY_OCTET = new Octet(new byte[0]);

    private final Run run;
    private final String name;
    private final ByteBuffer in;
    private final Walk walk;
    private final ClassDefinition arrays;

    private BinaryStructReader(Run run, String name, byte[] bytes, ClassDefinition arrays) {
        this.run = run;
        this.name = name;
        this.in = TextStreams.littleEndian(bytes).position(SIGNATURE.length());
        this.walk = new Walk(run);
        this.arrays = arrays;
    }

    public static boolean recognizes(byte[] bytes) {
        return bytes.length >= SIGNATURE.length()
                && new String(bytes, 0, SIGNATURE.length(), StandardCharsets.ISO_8859_1).equals(SIGNATURE);
    }

    /** Reads bytes that it {@link #recognizes}. Whatever follows the value is ignored. */
    public static Object read(Run run, String name, byte[] bytes, ClassDefinition arrays) {
        return new BinaryStructReader(run, name, bytes, arrays).value(1);
    }

    private Object value(int level) {
        int tag = (int) unsigned(1);
        if (tag < SHORT_DICTIONARY || tag >= HIGH_INTEGER) {
            return (long) tag;
        }
        if (tag < SHORT_ARRAY) {
            return dictionary(tag - SHORT_DICTIONARY, level);
        }
        if (tag < SHORT_STRING) {
            return array(tag - SHORT_ARRAY, level);
        }
        if (tag < NULL) {
            return string(tag - SHORT_STRING);
        }
        if (tag >= SHORT_OCTET && tag < OCTET_16) {
            return octet(tag - SHORT_OCTET);
        }
        return switch (tag) {
            case NULL -> Nil.NULL;
            case VOID -> Nil.VOID;
            case TRUE -> 1L;
            case FALSE -> 0L;
            case FLOAT -> (double) Float.intBitsToFloat((int) unsigned(4));
            case DOUBLE -> Double.longBitsToDouble(unsigned(8));
            case UNSIGNED_8, UNSIGNED_8 + 1, UNSIGNED_8 + 2, UNSIGNED_8 + 3 -> unsigned(1 << (tag - UNSIGNED_8));
            case SIGNED_8, SIGNED_8 + 1, SIGNED_8 + 2, SIGNED_8 + 3 -> signed(1 << (tag - SIGNED_8));
            case STRING_8, STRING_8 + 1, STRING_8 + 2 -> string(unsigned(1 << (tag - STRING_8)));
            case OCTET_16, OCTET_16 + 1 -> octet(unsigned(2 << (tag - OCTET_16)));
            case ARRAY_16, ARRAY_16 + 1 -> array(unsigned(2 << (tag - ARRAY_16)), level);
            case DICTIONARY_16, DICTIONARY_16 + 1 -> dictionary(unsigned(2 << (tag - DICTIONARY_16)), level);
            default -> throw damaged("no type has the tag 0x" + Integer.toHexString(tag));
        };
    }

    private ArrayObject array(long count, int level) {
        run.checkNesting(level);
        walk.make(Walk.CONTAINER + (long) Walk.ELEMENT * require(count));
        Object[] items = new Object[(int) count];
        for (int i = 0; i < items.length; i++) {
            items[i] = value(level + 1);
        }
        return arrays.newArray(items);
    }

    private Dictionary dictionary(long count, int level) {
        run.checkNesting(level);
        walk.make(Walk.CONTAINER + (long) Walk.MEMBER * require(count));
        Dictionary dictionary = new Dictionary();
        for (long i = 0; i < count; i++) {
            if (!(value(level + 1) instanceof String key) || key.isEmpty()) {
                throw damaged("a dictionary's key is not a name");
            }
            dictionary.define(key, value(level + 1));
        }
        return dictionary;
    }

    private String string(long length) {
        char[] text = new char[require(2 * length) / 2];
        int end = text.length;
        for (int i = 0; i < text.length; i++) {
            text[i] = in.getChar();
            if (text[i] == 0) {
                // A string cannot hold U+0000.
                end = Math.min(end, i);
            }
        }
        return end == 0 ? "" : new String(text, 0, end);
    }

    private Octet octet(long length) {
        byte[] bytes = new byte[require(length)];
        in.get(bytes);
        return length == 0 ? EMPTY_OCTET : new Octet(bytes);
    }

    private long signed(int width) {
        int unused = 64 - 8 * width;
        return unsigned(width) << unused >> unused;
    }

    private long unsigned(int width) {
        require(width);
        long value = 0;
        for (int i = 0; i < width; i++) {
            value |= (in.get() & 0xFFL) << (8 * i);
        }
        return value;
    }

    private int require(long bytes) {
        if (bytes > in.remaining()) {
            throw damaged("it ends too soon");
        }
        return (int) bytes;
    }

    private ScriptError damaged(String reason) {
        return TextStreams.damaged(name, reason + " (at byte " + in.position() + ")");
    }
}
