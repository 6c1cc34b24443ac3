package io.donguri.parsing;

import io.donguri.runtime.Poll;
import io.donguri.runtime.Range;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/** Tokens that call back now and then, during lookahead too, so that a limit or an interrupt can stop a parse. */
public final class PollingTokenStream extends BufferedTokenStream {
    private static final int TOKENS_PER_POLL = 4096;

    private final PackedTokens packed;
    private final Poll poll;
    private int untilPoll = TOKENS_PER_POLL;

    // Every rule asks for these two. Each is null until it is first asked for at the current position.
    private @Nullable Token current;
    private @Nullable Token previous;

    public PollingTokenStream(TokenSource source, Poll poll) {
        super(source);
        this.poll = poll;
        this.packed = new PackedTokens(source);
        this.tokens = packed;
    }

    /** The parser looks at the current token many times, and that one has always been fetched. */
    @Override
    public int LA(int ahead) {
        return ahead == 1 && p >= 0 ? packed.typeAt(p) : super.LA(ahead);
    }

    @Override
    public Token LT(int ahead) {
        Token known = ahead == 1 ? current : ahead == -1 ? previous : null;
        return known != null ? known : lookAt(ahead);
    }

    private Token lookAt(int ahead) {
        Token token = super.LT(ahead);
        if (ahead == 1) {
            current = token;
        } else if (ahead == -1) {
            previous = token;
        }
        return token;
    }

    @Override
    public void seek(int index) {
        super.seek(index);
        current = null;
        previous = null;
    }

    /** The range of the last token that starts at or before the position. */
    public Range rangeAt(int position) {
        int low = 0;
        int high = packed.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (packed.get(middle).getStartIndex() <= position) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return Ranges.of(packed.get(low));
    }

    @Override
    public void consume() {
        if (--untilPoll == 0) {
            untilPoll = TOKENS_PER_POLL;
            poll.poll();
        }
        super.consume();
        previous = current;
        current = packed.get(p);
    }
}
