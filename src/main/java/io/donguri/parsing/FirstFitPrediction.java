package io.donguri.parsing;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredicateTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Chooses as a plain recursive-descent parser does: the first alternative that can start with the next token,
 * provided that a predicate at its very start holds; failing that, the way out of an optional part or a loop.
 *
 * <p>A language with optional separators is ambiguous as a grammar, and its reference settles that by reading
 * greedily. ANTLR's own prediction would look far ahead for a difference, and keep what it saw in a DFA that only
 * grows. This looks at one token, and keeps one table of a fixed size.
 */
final class FirstFitPrediction extends ParserATNSimulator {
    /** An alternative that a token can start, and the one to try if its predicate fails. */
    private record Option(
            int alternative,
            @Nullable PredicateTransition guard,
            @Nullable Option next) {}

    /** For each grammar, by decision and token type. Entries are filled as needed; threads that race agree. */
    private static final Map<ATN, @Nullable Option[]> TABLES = new ConcurrentHashMap<>();

    private final @Nullable Option[] table;
    private final int tokenTypes;

    FirstFitPrediction(Parser parser) {
        super(parser, parser.getATN(), parser.getInterpreter().decisionToDFA, null);
        tokenTypes = atn.maxTokenType + 1 - Token.EOF;
        @Nullable Option[] known = TABLES.get(atn);
        if (known == null) {
            known = new Option[atn.getNumberOfDecisions() * tokenTypes];
            TABLES.put(atn, known);
        }
        table = known;
    }

    @Override
    public int adaptivePredict(TokenStream input, int decision, ParserRuleContext rule) {
        int token = input.LA(1);
        int entry = decision * tokenTypes + token - Token.EOF;
        Option option = table[entry];
        if (option == null) {
            option = options(atn.getDecisionState(decision), token);
            table[entry] = option;
        }
        for (; option != null; option = option.next()) {
            PredicateTransition guard = option.guard();
            if (guard == null || parser.sempred(rule, guard.ruleIndex, guard.predIndex)) {
                return option.alternative();
            }
        }
        throw new NoViableAltException(parser);
    }

    private @Nullable Option options(DecisionState choice, int token) {
        Option options = null;
        int alternatives = choice.getNumberOfTransitions();
        for (int alternative = alternatives; alternative > 0; alternative--) {
            ATNState start = choice.transition(alternative - 1).target;
            if (alternative == alternatives && isWayOut(choice, start)) {
                options = new Option(alternative, null, null);
            } else if (atn.nextTokens(start).contains(token)
                    || atn.nextTokens(start).contains(Token.EPSILON)) {
                options = new Option(alternative, guardOf(start), options);
            }
        }
        return options;
    }

    private static boolean isWayOut(DecisionState choice, ATNState start) {
        int type = start.getStateType();
        return type == ATNState.LOOP_END || (type == ATNState.BLOCK_END && !choice.nonGreedy);
    }

    private static @Nullable PredicateTransition guardOf(ATNState start) {
        // The body of a loop is a block of its own, so its predicate lies a step further in.
        ATNState state = start;
        while (state.getNumberOfTransitions() == 1) {
            Transition step = state.transition(0);
            if (step instanceof PredicateTransition guard) {
                return guard;
            }
            if (step.getSerializationType() != Transition.EPSILON) {
                break;
            }
            state = step.target;
        }
        return null;
    }
}
