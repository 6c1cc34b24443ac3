package io.donguri.tjs2.library.storage;

import static io.donguri.tjs2.library.storage.BinaryTags.*;

import io.donguri.runtime.Run;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.Octet;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes a structure in the binary form, choosing the same tags as the reference. */
public final class BinaryStructWriter {
    private final Run run;
    private final Walk walk;
    private ByteBuffer out = TextStreams.littleEndian(new byte[256]);

    private BinaryStructWriter(Run run) {
        this.run = run;
        this.walk = new Walk(run);
    }

    public static byte[] write(Run run, TjsObject root) {
        BinaryStructWriter writer = new BinaryStructWriter(run);
        writer.out.put(SIGNATURE.getBytes(StandardCharsets.US_ASCII));
        writer.value(root);
        byte[] bytes = new byte[writer.out.position()];
        writer.out.get(0, bytes);
        return bytes;
    }

    private void value(Object held) {
        Object value = Structures.savedForm(held);
        TjsObject object = Structures.subject(value);
        if (object != null && Structures.isContainer(object) && walk.enter(object)) {
            container(object);
            walk.leave(object);
        } else if (Values.isString(value)) {
            string(value.toString());
        } else if (value instanceof Long number) {
            integer(number);
        } else if (value instanceof Double real) {
            tagged(DOUBLE, Double.doubleToRawLongBits(real), 8);
        } else if (value instanceof Octet octet) {
            length(octet.length(), SHORT_OCTET, 5, OCTET_16);
            room(octet.length()).put(octet.toByteArray());
        } else {
            tagged(value == Nil.VOID ? VOID : NULL, 0, 0);
        }
    }

    /** Weighs what reading will make, so that nothing is saved that would be too large to load. */
    private void container(TjsObject object) {
        ValueList array = Structures.array(object);
        if (array != null) {
            walk.make(Walk.CONTAINER + (long) Walk.ELEMENT * array.size);
            length(array.size, SHORT_ARRAY, 15, ARRAY_16);
            for (int i = 0; i < array.size; i++) {
                value(array.items[i]);
            }
        } else {
            List<String> names = object.names();
            walk.make(Walk.CONTAINER + (long) Walk.MEMBER * names.size());
            length(names.size(), SHORT_DICTIONARY, 15, DICTIONARY_16);
            for (String name : names) {
                string(name);
                value(Structures.member(object, name));
            }
        }
    }

    private void integer(long number) {
        if (number >= 0 && number < SHORT_DICTIONARY) {
            tagged((int) number, 0, 0);
            return;
        }
        int bits = number < 0 ? 65 - Long.numberOfLeadingZeros(~number) : 64 - Long.numberOfLeadingZeros(number);
        int doublings = bits <= 8 ? 0 : bits <= 16 ? 1 : bits <= 32 ? 2 : 3;
        tagged((number < 0 ? SIGNED_8 : UNSIGNED_8) + doublings, number, 1 << doublings);
    }

    private void string(String text) {
        if (text.length() > 31 && text.length() <= 0xFF) {
            tagged(STRING_8, text.length(), 1);
        } else {
            length(text.length(), SHORT_STRING, 31, STRING_8 + 1);
        }
        room(2L * text.length());
        for (int i = 0; i < text.length(); i++) {
            out.putChar(text.charAt(i));
        }
    }

    private void length(int length, int shortTag, int longestShort, int tag16) {
        if (length <= longestShort) {
            tagged(shortTag + length, 0, 0);
        } else if (length <= 0xFFFF) {
            tagged(tag16, length, 2);
        } else {
            tagged(tag16 + 1, length, 4);
        }
    }

    private void tagged(int tag, long payload, int width) {
        room(1L + width).put((byte) tag);
        for (int i = 0; i < width; i++) {
            out.put((byte) (payload >> (8 * i)));
        }
    }

    private ByteBuffer room(long bytes) {
        if (bytes > out.remaining()) {
            int needed = run.checkSize(out.position() + bytes);
            int roomy = (int) Math.min(run.limits.size(), 2L * out.capacity());
            out = TextStreams.littleEndian(new byte[Math.max(needed, roomy)]).put(out.flip());
        }
        return out;
    }
}
