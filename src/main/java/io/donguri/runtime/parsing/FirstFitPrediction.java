package io.donguri.runtime.parsing;

import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredicateTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.antlr.v4.runtime.misc.IntervalSet;

/**
 * Chooses as a hand-written recursive-descent parser does: the first alternative that can start with the next token,
 * provided that a predicate at its very start holds; failing that, the way out of an optional part or a loop.
 *
 * <p>A language with optional separators is ambiguous as a grammar, and its reference settles that by reading
 * greedily. ANTLR's own prediction would look far ahead for a difference, and keep what it saw in a DFA that only
 * grows. This looks at one token and keeps nothing.
 */
public final class FirstFitPrediction extends ParserATNSimulator {
    public FirstFitPrediction(Parser parser) {
        super(parser, parser.getATN(), parser.getInterpreter().decisionToDFA, null);
    }

    @Override
    public int adaptivePredict(TokenStream input, int decision, ParserRuleContext rule) {
        DecisionState choice = atn.getDecisionState(decision);
        int token = input.LA(1);
        int alternatives = choice.getNumberOfTransitions();
        for (int i = 0; i < alternatives; i++) {
            ATNState start = choice.transition(i).target;
            if (i == alternatives - 1 && isWayOut(choice, start)) {
                return alternatives;
            }
            IntervalSet first = atn.nextTokens(start);
            if ((first.contains(token) || first.contains(Token.EPSILON)) && guardHolds(start, rule)) {
                return i + 1;
            }
        }
        throw new NoViableAltException(parser);
    }

    private static boolean isWayOut(DecisionState choice, ATNState start) {
        int type = start.getStateType();
        return type == ATNState.LOOP_END || (type == ATNState.BLOCK_END && !choice.nonGreedy);
    }

    private boolean guardHolds(ATNState start, ParserRuleContext rule) {
        // The body of a loop is a block of its own, so its predicate lies a step further in.
        ATNState state = start;
        while (state.getNumberOfTransitions() == 1) {
            Transition step = state.transition(0);
            if (step instanceof PredicateTransition guard) {
                return parser.sempred(rule, guard.ruleIndex, guard.predIndex);
            }
            if (step.getSerializationType() != Transition.EPSILON) {
                break;
            }
            state = step.target;
        }
        return true;
    }
}
