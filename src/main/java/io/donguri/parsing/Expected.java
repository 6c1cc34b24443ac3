package io.donguri.parsing;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.misc.IntervalSet;

/** The tokens that would have fitted where a parse failed, on their way to becoming a short phrase. */
public final class Expected {
    private final Parser parser;
    private final List<String> phrases = new ArrayList<>();
    private IntervalSet tokens;

    Expected(Parser parser, IntervalSet tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    /** If everything that can start the rule would fit, says {@code phrase} in place of those tokens. */
    public Expected rule(int ruleIndex, String phrase) {
        ATN atn = parser.getATN();
        IntervalSet first = atn.nextTokens(atn.ruleToStartState[ruleIndex]).subtract(IntervalSet.of(Token.EPSILON));
        return first.subtract(tokens).isNil() ? replace(first, phrase) : this;
    }

    /** If any of the tokens would fit, says {@code phrase} in their place. */
    public Expected tokens(String phrase, int... types) {
        IntervalSet named = new IntervalSet(types);
        return named.and(tokens).isNil() ? this : replace(named, phrase);
    }

    private Expected replace(IntervalSet named, String phrase) {
        phrases.add(phrase);
        tokens = tokens.subtract(named);
        return this;
    }

    /** The phrases, then the remaining tokens as they are spelled: {@code an expression, ',' or ']'}. */
    @Override
    public String toString() {
        List<String> words = new ArrayList<>(phrases);
        for (int type : tokens.toList()) {
            String spelling = parser.getVocabulary().getLiteralName(type);
            if (spelling != null) {
                words.add(spelling);
            }
        }
        if (words.isEmpty()) {
            return tokens.contains(Token.EOF) ? "the end of the script" : "something else";
        }
        String last = words.remove(words.size() - 1);
        return words.isEmpty() ? last : String.join(", ", words) + " or " + last;
    }
}
