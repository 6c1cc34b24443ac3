package io.donguri.tjs2.library.storage;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SourceLoader;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Kirikiri's text files. It writes UTF-16LE in one of three forms, and reads those as well as ordinary text:
 *
 * <pre>
 * plain       FF FE  text
 * scrambled   FE FE 01 FF FE  text with each pair of bits swapped    (00: an older cipher, only read)
 * compressed  FE FE 02 FF FE  packed size (8 bytes)  text size (8 bytes)  zlib stream
 * </pre>
 *
 * UTF-16 is copied unit by unit, not through a charset, because a saved string may hold a lone surrogate.
 */
public final class TextStreams {
    private static final short BYTE_ORDER_MARK = (short) 0xFEFF;
    private static final short CIPHER_MARK = (short) 0xFEFE;
    private static final int OLD_CIPHER = 0;
    private static final int CHUNK = 8192;

    private TextStreams() {}

    public static byte[] encode(Run run, CharSequence text, Mode mode) {
        int form = mode.textForm();
        // Compressing does not lift the limit: what is saved must load again.
        byte[] plain = new byte[run.checkSize(2L * text.length())];
        ByteBuffer units = littleEndian(plain);
        for (int i = 0; i < text.length(); i++) {
            units.putChar(form == Mode.SCRAMBLED ? swapBits(text.charAt(i)) : text.charAt(i));
        }
        byte[] body = form == Mode.COMPRESSED ? deflate(run, plain, mode.compressionLevel()) : plain;
        int header = form == Mode.PLAIN ? 2 : form == Mode.SCRAMBLED ? 5 : 21;
        byte[] bytes = new byte[header + body.length];
        ByteBuffer file = littleEndian(bytes);
        if (form != Mode.PLAIN) {
            file.putShort(CIPHER_MARK).put((byte) form);
        }
        file.putShort(BYTE_ORDER_MARK);
        if (form == Mode.COMPRESSED) {
            file.putLong(body.length).putLong(plain.length);
        }
        file.put(body);
        return bytes;
    }

    /** The encoding is that of plain text without a byte-order mark. */
    public static Source decode(Run run, String name, byte[] bytes, Charset encoding) {
        ByteBuffer file = littleEndian(bytes);
        short mark = bytes.length < 2 ? 0 : file.getShort();
        if (mark == BYTE_ORDER_MARK) {
            return new Source(name, units(name, file).toString());
        }
        if (mark != CIPHER_MARK) {
            return SourceLoader.load(name, bytes, encoding);
        }
        int form = file.remaining() < 3 ? -1 : file.get();
        if (form < OLD_CIPHER || form > Mode.COMPRESSED || file.getShort() != BYTE_ORDER_MARK) {
            throw damaged(name, "its header names no known cipher");
        }
        CharBuffer text = units(name, form == Mode.COMPRESSED ? inflate(run, name, file) : file);
        return new Source(name, form == Mode.COMPRESSED ? text.toString() : unscramble(text, form));
    }

    static ScriptError damaged(String name, String reason) {
        return ScriptError.of("'" + name + "' is damaged: " + reason);
    }

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static CharBuffer units(String name, ByteBuffer bytes) {
        if (bytes.remaining() % 2 != 0) {
            throw damaged(name, "it ends in the middle of a character");
        }
        return bytes.asCharBuffer();
    }

    private static String unscramble(CharBuffer scrambled, int form) {
        char[] text = new char[scrambled.remaining()];
        for (int i = 0; i < text.length; i++) {
            char c = scrambled.get(i);
            text[i] = form == Mode.SCRAMBLED ? swapBits(c) : c < ' ' ? c : (char) (c ^ ((c & 0xFE) << 8) ^ 1);
        }
        return new String(text);
    }

    private static char swapBits(char c) {
        return (char) ((c & 0xAAAA) >> 1 | (c & 0x5555) << 1);
    }

    private static byte[] deflate(Run run, byte[] bytes, int level) {
        Deflater deflater = new Deflater(level);
        try {
            deflater.setInput(bytes);
            deflater.finish();
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            byte[] chunk = new byte[CHUNK];
            while (!deflater.finished()) {
                packed.write(chunk, 0, deflater.deflate(chunk));
                run.poll();
            }
            return packed.toByteArray();
        } finally {
            deflater.end();
        }
    }

    private static ByteBuffer inflate(Run run, String name, ByteBuffer file) {
        long packedSize = file.remaining() < 16 ? -1 : file.getLong();
        long size = packedSize < 0 ? -1 : file.getLong();
        if (size < 0 || packedSize > file.remaining()) {
            throw damaged(name, "the compressed text is cut short");
        }
        // The spare byte lets the stream reach its checksum, and shows up text that is longer than declared.
        byte[] text = new byte[run.checkSize(size) + 1];
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(file.slice(file.position(), (int) packedSize));
            if (inflater.inflate(text) != size || !inflater.finished()) {
                throw damaged(name, "the compressed text is not of the declared size");
            }
            return littleEndian(text).limit((int) size);
        } catch (DataFormatException e) {
            throw damaged(name, "the compressed text is corrupt (" + e.getMessage() + ")");
        } finally {
            inflater.end();
        }
    }
}
