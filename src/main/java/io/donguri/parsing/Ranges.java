package io.donguri.parsing;

import io.donguri.runtime.Range;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** The stretches of source text that tokens and rules cover. */
public final class Ranges {
    private Ranges() {}

    /** Empty for the end of the text. */
    public static Range of(Token token) {
        return new Range(token.getStartIndex(), end(token));
    }

    public static Range of(ParserRuleContext rule) {
        return new Range(rule.start.getStartIndex(), end(rule.stop));
    }

    /** The position just after the token. */
    public static int end(Token token) {
        return Math.max(token.getStartIndex(), token.getStopIndex() + 1);
    }
}
