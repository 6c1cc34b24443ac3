package io.donguri.tjs2.library;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Octet;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Base64;

/** The octet method {@code unpack}. It ends when either the template or the bytes run out. */
final class Unpacker {
    private final Run run;
    private final PackTemplate template;
    private final byte[] bytes;
    private final ArrayObject values = ArrayClass.newArray();
    private int at;
    private long characters;

    private Unpacker(Run run, PackTemplate template, byte[] bytes) {
        this.run = run;
        this.template = template;
        this.bytes = bytes;
    }

    static ArrayObject unpack(Run run, Octet octet, Object template) {
        if (octet.length() == 0) {
            throw ScriptError.of("cannot unpack an empty octet");
        }
        run.work(octet.length());
        Unpacker unpacker = new Unpacker(run, new PackTemplate(run, template), octet.toByteArray());
        while (unpacker.at < octet.length() && unpacker.template.advance()) {
            unpacker.directive();
        }
        return unpacker.values;
    }

    private void directive() {
        int left = bytes.length - at;
        switch (template.letter) {
            case 'x' -> at += template.countUpTo(left);
            case 'X' -> at -= template.countUpTo(at);
            case '@' -> at = template.countUpTo(bytes.length);
            case 'a', 'A' -> text(shiftJis(take(template.countUpTo(left))));
            case 'b', 'B', 'h', 'H' -> digits(template.countUpTo(8L * left / template.digitBits()));
            case 'm' -> text(Base64.getEncoder().encodeToString(take(left)));
            default -> numbers(template.width(), left);
        }
    }

    /** A last number that is cut short counts as padded with zeros. */
    private void numbers(int width, int left) {
        for (int count = template.countUpTo((left + width - 1L) / width); count > 0; count--) {
            long bits = 0;
            for (int i = 0; i < width && at < bytes.length; i++) {
                bits |= (bytes[at++] & 0xFFL) << template.shiftOfByte(i);
            }
            Object number = switch (template.letter) {
                case 'd' -> Double.longBitsToDouble(bits);
                case 'f' -> (double) Float.intBitsToFloat((int) bits);
                case 'c', 's', 'i', 'l' -> bits << (64 - 8 * width) >> (64 - 8 * width);
                default -> bits;
            };
            values.list.add(run, number);
            run.work(width);
        }
    }

    private void digits(int count) {
        char[] digits = new char[run.checkSize(count)];
        int bits = template.digitBits();
        for (int i = 0; i < count; i++) {
            int digit = bytes[at + i / (8 / bits)] >> template.shiftOfDigit(i) & ((1 << bits) - 1);
            digits[i] = "0123456789ABCDEF".charAt(digit);
        }
        at += template.bytesOfDigits(count);
        text(new String(digits));
    }

    /** A template can go back and read the same bytes again, so it is the sum of the texts that is limited. */
    private void text(String text) {
        characters += text.length();
        run.checkSize(characters);
        values.list.add(run, text);
    }

    private byte[] take(int count) {
        run.work(count);
        at += count;
        return Arrays.copyOfRange(bytes, at - count, at);
    }

    /** Kirikiri's narrow strings are Shift_JIS, whatever the encoding of its scripts. Zero bytes are padding. */
    private static String shiftJis(byte[] narrow) {
        try {
            return Charset.forName("windows-31j")
                    .newDecoder()
                    .decode(ByteBuffer.wrap(narrow))
                    .toString()
                    .replace("\0", "");
        } catch (CharacterCodingException e) {
            throw ScriptError.of("cannot unpack bytes that are not Shift_JIS as text");
        }
    }
}
