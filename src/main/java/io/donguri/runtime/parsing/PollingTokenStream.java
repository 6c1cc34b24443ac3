package io.donguri.runtime.parsing;

import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.TokenSource;

/** Tokens that call back now and then, during lookahead too, so that a limit or an interrupt can stop a parse. */
public final class PollingTokenStream extends CommonTokenStream {
    private static final int TOKENS_PER_POLL = 4096;

    private final Runnable poll;
    private int untilPoll = TOKENS_PER_POLL;

    public PollingTokenStream(TokenSource source, Runnable poll) {
        super(source);
        this.poll = poll;
    }

    @Override
    public void consume() {
        if (--untilPoll == 0) {
            untilPoll = TOKENS_PER_POLL;
            poll.run();
        }
        super.consume();
    }
}
