package io.donguri.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jline.terminal.Terminal;

/** The surroundings of a command: its standard streams, and whether a person is at the other end. */
interface Streams {
    InputStream in();

    Output out();

    Output err();

    /** Whether the input is typed at a terminal. */
    boolean isInteractive();

    boolean isTerminal(Output output);

    Style styleOf(Output output);

    Terminal openTerminal() throws IOException;

    /** From now on, writes the chars that stand for bytes which are not UTF-8 as those bytes. */
    default void passBytes() {}

    /** Standard output as bytes, for a protocol. Nothing else in the process writes there from now on. */
    OutputStream takeOverOutput() throws IOException;

    /** Runs the work when the process ends, also if Ctrl-C or another signal ends it. */
    default void atExit(Runnable work) {}

    /** Lets what is next written to standard error begin on a line of its own. */
    default void endLine() {
        flush();
        if (err().isInLine() || (out().isInLine() && isTerminal(err()))) {
            err().line("");
        }
    }

    default void flush() {
        out().flushQuietly();
        err().flushQuietly();
    }
}
