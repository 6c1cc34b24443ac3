package io.donguri.runtime.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/**
 * Converts between Java's text and a <em>byte string</em>, a {@code String} with one byte in each char.
 *
 * <p>Text is UTF-8. A byte that is not, {@code b}, becomes the lone surrogate U+DC00 + {@code b}, which no real text
 * holds, and turns back into that byte. So any bytes survive being text. Python does the same with file names.
 */
public final class ByteText {
    public static final String CHARSET_NAME = "x-UTF-8-escaped";

    /** UTF-8 with those escapes, for streams. */
    public static final Charset CHARSET = new EscapingUtf8();

    private static final int ESCAPE = 0xDC00;

    private ByteText() {}

    public static String encode(String text) {
        return isAscii(text) ? text : new String(text.getBytes(CHARSET), StandardCharsets.ISO_8859_1);
    }

    public static String decode(String bytes) {
        return isAscii(bytes) ? bytes : new String(toArray(bytes), CHARSET);
    }

    /** Decoded text as a lexer takes it. To that, U+FFFF marks bytes that did not decode, so it stays its three bytes. */
    public static String asSource(String text) {
        return text.replace("\uFFFF", "\uDCEF\uDCBF\uDCBF");
    }

    /** The char that stands for a byte, whatever bytes are around it. */
    public static char escaped(int unsignedByte) {
        return (char) (unsignedByte < 0x80 ? unsignedByte : ESCAPE + unsignedByte);
    }

    public static byte[] toArray(String bytes) {
        return bytes.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Whether decoded text has bytes in it that were not UTF-8. */
    public static boolean hasEscapes(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isEscape(text.charAt(i)) && (i == 0 || !Character.isHighSurrogate(text.charAt(i - 1)))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isEscape(char c) {
        return c >= ESCAPE + 0x80 && c <= ESCAPE + 0xFF;
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    private static final class EscapingUtf8 extends Charset {
        EscapingUtf8() {
            super(CHARSET_NAME, null);
        }

        @Override
        public boolean contains(Charset other) {
            return StandardCharsets.UTF_8.contains(other);
        }

        @Override
        public CharsetDecoder newDecoder() {
            return new Decoder(this);
        }

        @Override
        public CharsetEncoder newEncoder() {
            return new Encoder(this);
        }
    }

    /** It holds the first bytes of a character itself, since a decoder is not told that the input has ended. */
    private static final class Decoder extends CharsetDecoder {
        private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
        private final ByteBuffer held = ByteBuffer.allocate(4).limit(0);

        Decoder(Charset charset) {
            super(charset, 1, 1);
        }

        @Override
        protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
            while (true) {
                ByteBuffer source = held.hasRemaining() ? held : in;
                CoderResult result = utf8.decode(source, out, false);
                if (result.isOverflow() || (result.isError() && !escape(source, out))) {
                    return CoderResult.OVERFLOW;
                }
                if (result.isUnderflow()) {
                    if (!in.hasRemaining()) {
                        return result;
                    }
                    if (source.hasRemaining()) {
                        held.compact().put(in.get()).flip();
                    }
                }
            }
        }

        @Override
        protected CoderResult implFlush(CharBuffer out) {
            while (held.hasRemaining()) {
                if (!escape(held, out)) {
                    return CoderResult.OVERFLOW;
                }
            }
            return CoderResult.UNDERFLOW;
        }

        @Override
        protected void implReset() {
            held.limit(0);
        }

        private static boolean escape(ByteBuffer in, CharBuffer out) {
            if (!out.hasRemaining()) {
                return false;
            }
            out.put(escaped(Byte.toUnsignedInt(in.get())));
            return true;
        }
    }

    private static final class Encoder extends CharsetEncoder {
        private final CharsetEncoder utf8 = StandardCharsets.UTF_8.newEncoder();

        Encoder(Charset charset) {
            super(charset, 1.1f, 3);
        }

        @Override
        protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
            while (true) {
                CoderResult result = utf8.encode(in, out, false);
                if (!result.isError() || !isEscape(in.get(in.position()))) {
                    return result;
                }
                if (!out.hasRemaining()) {
                    return CoderResult.OVERFLOW;
                }
                out.put((byte) in.get());
            }
        }
    }
}
