package io.donguri.squirrel.library.stream;

import io.donguri.runtime.Run;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** {@code stdout} or {@code stderr}: UTF-8 bytes on their way to a writer of the run. */
public final class ConsoleOutput implements Stream {
    private final boolean isError;
    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

    /** The first bytes of a character whose rest is still to come. */
    private ByteBuffer unfinished = ByteBuffer.allocate(0);

    public ConsoleOutput(boolean isError) {
        this.isError = isError;
    }

    @Override
    public byte[] read(Run run, long count) {
        return new byte[0];
    }

    @Override
    public void write(Run run, byte[] bytes, int count) {
        if (run.realm.codeOptions().profile().byteStrings()) {
            run.printBytes(Arrays.copyOf(bytes, count), isError);
            return;
        }
        ByteBuffer input = ByteBuffer.allocate(unfinished.remaining() + count);
        input.put(unfinished).put(bytes, 0, count).flip();
        CharBuffer text = CharBuffer.allocate(input.remaining());
        decoder.decode(input, text, false);
        unfinished = ByteBuffer.allocate(input.remaining()).put(input).flip();
        if (isError) {
            run.printError(text.flip().toString());
        } else {
            run.print(text.flip().toString());
        }
    }

    @Override
    public void flush(Run run) {
        run.flush();
    }
}
