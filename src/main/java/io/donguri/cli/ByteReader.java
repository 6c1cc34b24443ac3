package io.donguri.cli;

import io.donguri.runtime.text.ByteText;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

/** Standard input for {@code strings=bytes}: each byte as the char that {@link ByteText} turns back into it. */
final class ByteReader extends Reader {
    private final InputStream in;

    ByteReader(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(char[] text, int offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        int count = in.read(bytes);
        for (int i = 0; i < count; i++) {
            text[offset + i] = ByteText.escaped(Byte.toUnsignedInt(bytes[i]));
        }
        return count;
    }

    /** Leaves the stream open, since it belongs to the process. */
    @Override
    public void close() {}
}
