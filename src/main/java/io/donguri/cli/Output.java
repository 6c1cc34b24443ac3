package io.donguri.cli;

import java.io.IOException;
import java.io.Writer;

/** An output stream that scripts and the command share. Scripts hear of its failures; the command's messages do not. */
final class Output extends Writer {
    private volatile Writer target;
    private boolean inLine;

    Output(Writer target) {
        this.target = target;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        if (length > 0) {
            inLine = text[offset + length - 1] != '\n';
            target.write(text, offset, length);
        }
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }

    /** Leaves the stream open, since it belongs to the process. */
    @Override
    public void close() throws IOException {
        flush();
    }

    void redirect(Writer other) {
        flushQuietly();
        target = other;
    }

    /** Whether the last thing written left its line unfinished. */
    boolean isInLine() {
        return inLine;
    }

    void line(String text) {
        show(text + "\n");
    }

    void show(String text) {
        try {
            write(text);
            flush();
        } catch (IOException e) {
            // There is nowhere left to say so. The exit code still tells how the command went.
        }
    }

    void flushQuietly() {
        show("");
    }
}
