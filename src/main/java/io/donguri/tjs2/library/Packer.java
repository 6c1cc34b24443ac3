package io.donguri.tjs2.library;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.Octet;
import io.donguri.tjs2.value.Values;
import java.util.Arrays;
import java.util.Base64;

/** {@code Array.pack}. It ends when either the template or the values run out. */
final class Packer {
    private final Run run;
    private final PackTemplate template;
    private final Object[] values;
    private int used;
    private byte[] bytes = new byte[16];
    private int size;

    private Packer(Run run, PackTemplate template, Object[] values) {
        this.run = run;
        this.template = template;
        this.values = values;
    }

    /** An octet, or null if no byte was written. */
    static Object pack(Run run, Object template, Object[] values) {
        Packer packer = new Packer(run, new PackTemplate(run, template), values);
        while (packer.used < values.length && packer.template.advance()) {
            packer.directive();
        }
        return packer.size == 0 ? Nil.NULL : new Octet(Arrays.copyOf(packer.bytes, packer.size));
    }

    private void directive() {
        int count = Math.max(0, template.count);
        switch (template.letter) {
            case 'x' -> extend(count);
            case 'X' -> size = Math.max(0, size - count);
            case '@' -> extend(Math.max(0, count - size));
            case 'p', 'P' -> used += template.count == PackTemplate.REST ? values.length : 1;
            case 'a', 'A', 'b', 'B', 'h', 'H', 'm' -> {
                do {
                    text(Values.toText(values[used++]));
                } while (template.count == PackTemplate.REST && used < values.length);
            }
            default -> numbers(template.width());
        }
    }

    private void numbers(int width) {
        for (int left = template.countUpTo(values.length - used); left > 0; left--) {
            Object value = values[used++];
            run.scan(value);
            long bits = switch (template.letter) {
                case 'd' -> Double.doubleToRawLongBits(Values.toReal(value));
                case 'f' -> Float.floatToRawIntBits((float) Values.toReal(value));
                default -> Values.toInteger(value);
            };
            int start = extend(width);
            for (int i = 0; i < width; i++) {
                bytes[start + i] = (byte) (bits >> template.shiftOfByte(i));
            }
        }
    }

    private void text(String text) {
        run.work(text.length());
        int taken = template.countUpTo(text.length());
        switch (template.letter) {
            case 'm' -> base64(text);
            case 'a', 'A' -> characters(text, taken);
            default -> digits(text, taken);
        }
    }

    private void characters(String text, int taken) {
        int start = extend(Math.max(taken, template.count));
        for (int i = 0; i < taken; i++) {
            bytes[start + i] = (byte) text.charAt(i);
        }
        if (template.letter == 'A') {
            Arrays.fill(bytes, start + taken, size, (byte) ' ');
        }
    }

    private void digits(String text, int taken) {
        int start = extend(template.bytesOfDigits(taken));
        int radix = 1 << template.digitBits();
        for (int i = 0; i < taken; i++) {
            int digit = Ascii.digit(text.charAt(i), radix);
            if (digit < 0) {
                throw ScriptError.of("cannot pack '" + text.charAt(i) + "' as a digit in base " + radix);
            }
            bytes[start + i / (8 / template.digitBits())] |= (byte) (digit << template.shiftOfDigit(i));
        }
    }

    private void base64(String text) {
        try {
            byte[] decoded = Base64.getMimeDecoder().decode(text.length() < 4 ? "" : text);
            int start = extend(decoded.length);
            System.arraycopy(decoded, 0, bytes, start, decoded.length);
        } catch (IllegalArgumentException e) {
            throw ScriptError.of("cannot pack text that is not Base64: " + e.getMessage());
        }
    }

    /** Appends zeros, and gives the place of the first. */
    private int extend(int count) {
        int start = size;
        size = run.checkSize((long) start + count);
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size, bytes.length * 2));
        }
        Arrays.fill(bytes, start, size, (byte) 0);
        run.work(count);
        return start;
    }
}
