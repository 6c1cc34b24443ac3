package io.donguri.parsing;

import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNConfig;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/**
 * Ends a parse at its first error, and works out what would have fitted there. That includes the optional parts which
 * the failing rule has just passed over, but not those of rules that have ended, or every message would list all the
 * operators.
 */
final class FirstErrorStrategy extends DefaultErrorStrategy {
    private int choiceIndex = -1;
    private int choiceState;
    private @Nullable ParserRuleContext choiceRule;

    /** A token that does not fit. Cheap to throw, since a failed attempt is no error yet. */
    static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final transient Token found;
        final transient IntervalSet expected;

        /** @param words what was expected, or null to derive that from the tokens */
        Mismatch(Token found, IntervalSet expected, @Nullable String words) {
            super(words, null, false, false);
            this.found = found;
            this.expected = expected;
        }
    }

    /** Generated code calls this before every choice. */
    @Override
    public void sync(Parser parser) {
        int index = parser.getInputStream().index();
        if (index != choiceIndex || parser.getContext() != choiceRule) {
            choiceIndex = index;
            choiceRule = parser.getContext();
            choiceState = parser.getState();
        }
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw mismatch(parser);
    }

    @Override
    public void reportError(Parser parser, RecognitionException cause) {
        if (cause instanceof NoViableAltException deadEnd
                && deadEnd.getDeadEndConfigs() != null
                && deadEnd.getOffendingToken() != deadEnd.getStartToken()) {
            // Lookahead got further than the parser did.
            IntervalSet expected = new IntervalSet();
            for (ATNConfig config : deadEnd.getDeadEndConfigs()) {
                expected.addAll(parser.getATN().nextTokens(config.state));
            }
            throw new Mismatch(deadEnd.getOffendingToken(), expected, null);
        }
        throw mismatch(parser);
    }

    private Mismatch mismatch(Parser parser) {
        sync(parser);
        IntervalSet expected = parser.getATN().getExpectedTokens(choiceState, parser.getContext());
        return new Mismatch(parser.getCurrentToken(), expected, null);
    }
}
