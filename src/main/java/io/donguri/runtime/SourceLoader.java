package io.donguri.runtime;

import io.donguri.runtime.text.ByteText;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Turns the bytes of a script file into a {@link Source}, for both languages. */
public final class SourceLoader {
    /** How many of a file's first bytes {@link #isBytecode} needs. */
    public static final int LONGEST_MARK = 8;

    private SourceLoader() {}

    public static boolean isBytecode(byte[] bytes) {
        return startsWith(bytes, 0xFA, 0xFA) || startsWith(bytes, 'T', 'J', 'S', '2', '1', '0', '0', 0);
    }

    /** A byte-order mark names the encoding, as both languages define; otherwise {@code encoding} does. */
    public static Source load(String name, byte[] bytes, Charset encoding) {
        if (isBytecode(bytes)) {
            throw ScriptError.of(name + " is compiled bytecode, which Donguri cannot run; use the script's source");
        }
        Charset marked = null;
        boolean keepsBytes = encoding.name().equals(ByteText.CHARSET_NAME);
        if (startsWith(bytes, 0xEF, 0xBB, 0xBF) && !keepsBytes) {
            marked = StandardCharsets.UTF_8;
        } else if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
            marked = StandardCharsets.UTF_16;
        }
        Charset charset = marked != null ? marked : encoding;
        try {
            String text = charset.newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                    .replaceWith(String.valueOf(Source.UNDECODABLE))
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            // A NUL ends a script, so such a file would otherwise pass as an empty one.
            if (text.startsWith("\0") || text.startsWith("\0", 1)) {
                throw ScriptError.of(
                        name + " starts with a NUL when read as " + charset.name()
                                + ", as UTF-16 without a byte-order mark does; set the option 'encoding' to the file's encoding");
            }
            return new Source(name, keepsBytes ? ByteText.asSource(text) : text, charset, marked != null);
        } catch (CharacterCodingException e) {
            throw new AssertionError("a replacing decoder reports nothing", e);
        }
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == bytes.length || (bytes[i] & 0xFF) != prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
