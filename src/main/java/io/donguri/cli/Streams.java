package io.donguri.cli;

import java.io.IOException;
import java.io.InputStream;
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

    default void flush() {
        out().flushQuietly();
        err().flushQuietly();
    }
}
