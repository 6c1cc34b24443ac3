package io.donguri.runtime;

import io.donguri.runtime.text.ByteText;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.List;

/** Decodes the bytes that one run prints. It holds the first bytes of a character back until the rest has come. */
final class BytePrinter {
    /** The most that a decoder holds. */
    private static final int HELD = 3;

    private final Run run;
    private final CharsetDecoder out = ByteText.CHARSET.newDecoder();
    private final CharsetDecoder err = ByteText.CHARSET.newDecoder();

    BytePrinter(Run run) {
        this.run = run;
    }

    void print(byte[] bytes, boolean isError) {
        CharBuffer text = CharBuffer.allocate(bytes.length + HELD);
        (isError ? err : out).decode(ByteBuffer.wrap(bytes), text, false);
        write(text, isError);
    }

    /** Prints what is held, which will now never be a character. */
    void finish() {
        for (CharsetDecoder decoder : List.of(out, err)) {
            CharBuffer text = CharBuffer.allocate(HELD);
            decoder.decode(ByteBuffer.allocate(0), text, true);
            decoder.flush(text);
            decoder.reset();
            write(text, decoder == err);
        }
    }

    private void write(CharBuffer text, boolean isError) {
        if (text.position() == 0) {
            return;
        }
        if (isError) {
            run.printError(text.flip().toString());
        } else {
            run.print(text.flip().toString());
        }
    }
}
