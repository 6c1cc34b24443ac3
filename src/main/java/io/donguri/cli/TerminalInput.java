package io.donguri.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Reader;
import org.jline.utils.NonBlockingReader;

/** What a script in the REPL reads. It waits in short spells, because Ctrl-C cannot end a read that blocks. */
final class TerminalInput extends Reader {
    private static final long SPELL_MILLIS = 100;

    private final NonBlockingReader keys;

    TerminalInput(NonBlockingReader keys) {
        this.keys = keys;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        while (length > 0) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            int key = awaitKey();
            if (key == NonBlockingReader.EOF) {
                return -1;
            }
            if (key != NonBlockingReader.READ_EXPIRED) {
                buffer[offset] = (char) key;
                return 1;
            }
        }
        return 0;
    }

    private int awaitKey() throws IOException {
        try {
            return keys.read(SPELL_MILLIS);
        } catch (InterruptedIOException e) {
            // The script must stop even if it catches the failure to read.
            Thread.currentThread().interrupt();
            throw e;
        }
    }

    /** Leaves the terminal open for the next entry. */
    @Override
    public void close() {}
}
