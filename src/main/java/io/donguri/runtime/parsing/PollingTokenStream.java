package io.donguri.runtime.parsing;

import io.donguri.runtime.SyntaxError;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.TokenSource;

/** Tokens that call back now and then, during lookahead too, so that a limit or an interrupt can stop a parse. */
public final class PollingTokenStream extends BufferedTokenStream {
    private static final int TOKENS_PER_POLL = 4096;

    /** A token and its share of the parse tree take some 250 bytes, so a text within limit.size may not fit. */
    private static final long MOST_TOKENS = Runtime.getRuntime().maxMemory() / 320;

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
            if (size() > MOST_TOKENS) {
                throw new SyntaxError(
                        "the text is too long to parse in this heap: it has more than " + MOST_TOKENS + " tokens",
                        LT(1).getStartIndex());
            }
        }
        super.consume();
    }
}
