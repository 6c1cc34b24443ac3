package io.donguri.squirrel.library.stream;

import io.donguri.runtime.Run;
import io.donguri.runtime.text.ByteText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** {@code stdin}: the run's reader as UTF-8 bytes. It reads no further ahead than one character. */
public final class ConsoleInput implements Stream {
    private ByteBuffer character = ByteBuffer.allocate(0);

    @Override
    public byte[] read(Run run, long count) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (bytes.size() < count && !atEnd(run)) {
            run.checkSize(bytes.size() + 1L);
            bytes.write(character.get());
        }
        return bytes.toByteArray();
    }

    @Override
    public boolean atEnd(Run run) throws IOException {
        if (character.hasRemaining()) {
            return false;
        }
        run.flush(); // a prompt must show before the script waits
        Reader reader = run.console.in();
        int first = reader.read();
        if (first < 0) {
            return true;
        }
        String text = String.valueOf((char) first);
        if (Character.isHighSurrogate((char) first)) {
            text += (char) reader.read();
        }
        character = ByteBuffer.wrap(text.getBytes(
                run.realm.codeOptions().profile().byteStrings() ? ByteText.CHARSET : StandardCharsets.UTF_8));
        return false;
    }

    @Override
    public void write(Run run, byte[] bytes, int count) throws IOException {
        throw new IOException("stdin cannot be written");
    }
}
