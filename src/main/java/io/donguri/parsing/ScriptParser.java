package io.donguri.parsing;

import io.donguri.parsing.FirstErrorStrategy.Mismatch;
import io.donguri.runtime.SyntaxError;
import java.util.Arrays;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.IntervalSet;

/**
 * The base of the generated parsers, and the one place that drives ANTLR.
 *
 * <p>{@link #parse} runs a start rule once and throws a {@link SyntaxError} at the first fault. A language says which
 * rules are a level of nesting ({@link #nests}) and what its token sets are called ({@link #describe}). Choices are
 * made by {@link FirstFitPrediction}.
 */
public abstract class ScriptParser extends Parser {
    private static final int MAX_QUOTED_LENGTH = 30;

    /** The tree of this many tokens is kept whole. Beyond them, the elements of lists are {@link Shelved}. */
    private static final int TOKENS_KEPT = 32_768;

    /** A longer element stays, with its own elements shelved. */
    private static final int LONGEST_SHELVED = 4096;

    /** What compiling takes for each token, with room to spare. A text within limit.size may not fit the heap. */
    private static final long BYTES_PER_TOKEN = 320;

    private static final long BYTES_PER_SHELVED_TOKEN = 140;
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    private int nestingLimit;
    private int nesting;
    private int ruleDepth;
    private boolean parsed;
    private int shelvedTokens;

    /** For each rule in progress, whether it is a level of nesting, and how many tokens were shelved before it. */
    private boolean[] ruleNests = new boolean[32];

    private int[] shelvedBefore = new int[32];

    protected ScriptParser(TokenStream input) {
        super(input);
    }

    /** Runs the rule with this index. Only start rules, elements and rules given to {@link #fits} are asked for. */
    protected abstract ParserRuleContext invoke(int ruleIndex);

    /** Whether the rule that starts at the current token is a level of nesting. Every cycle of rules needs one. */
    protected abstract boolean nests(int ruleIndex, ParserRuleContext rule);

    /** Whether the rule, which has just ended, is one of a list that can be long, and no label points to it. */
    protected abstract boolean isElement(ParserRuleContext rule);

    /** Names sets of expected tokens in the language's words, the widest first. */
    protected abstract void describe(Expected expected);

    /** Parses the input with a start rule. */
    public final ParserRuleContext parse(int ruleIndex, int nestingLimit) {
        this.nestingLimit = nestingLimit;
        removeErrorListeners();
        setErrorHandler(new FirstErrorStrategy());
        setInterpreter(new FirstFitPrediction(this));
        try {
            ParserRuleContext tree = invoke(ruleIndex);
            parsed = true;
            return tree;
        } catch (Mismatch mismatch) {
            throw explain(mismatch);
        } catch (StackOverflowError overflow) {
            throw new SyntaxError(
                    "the script is nested too deeply for this thread's stack; lower limit.nesting or enlarge the stack",
                    Ranges.of(getCurrentToken()));
        }
    }

    final ParserRuleContext parseAgain(ParserRuleContext parent, int ruleIndex, int firstToken) {
        _input.seek(firstToken);
        _ctx = parent;
        matchedEOF = false;
        ParserRuleContext element = invoke(ruleIndex);
        parent.removeLastChild();
        return element;
    }

    /**
     * For predicates: whether the rule would parse {@code skip} tokens ahead, and be followed by a token of type
     * {@code follower} ({@link Token#INVALID_TYPE} for any). Consumes nothing. Where attempts can nest, the caller
     * must remember the answers, or the time is exponential.
     */
    protected final boolean fits(int skip, int ruleIndex, int follower) {
        int index = _input.index();
        int state = getState();
        boolean building = getBuildParseTree();
        setBuildParseTree(false);
        try {
            for (int i = 0; i < skip; i++) {
                _input.consume();
            }
            invoke(ruleIndex);
            return follower == Token.INVALID_TYPE || _input.LA(1) == follower;
        } catch (Mismatch mismatch) {
            return false;
        } finally {
            _input.seek(index);
            setState(state);
            setBuildParseTree(building);
        }
    }

    /** For actions: whether to tell the resolver. It hears of each rule once, so not in a trial or a second reading. */
    protected final boolean resolves() {
        return _buildParseTrees && !parsed;
    }

    /** For actions: fails at the current token, where {@code words} would have fitted. */
    @SuppressWarnings("DoNotCallSuggester")
    protected final void expected(String words) {
        throw new Mismatch(getCurrentToken(), new IntervalSet(), words);
    }

    @Override
    public void enterRule(ParserRuleContext rule, int state, int ruleIndex) {
        descend(rule, ruleIndex);
        super.enterRule(rule, state, ruleIndex);
    }

    @Override
    public void enterOuterAlt(ParserRuleContext rule, int alternative) {
        super.enterOuterAlt(rule, alternative);
        if (rule.children == null) {
            rule.children = new ChildList();
        }
    }

    @Override
    public void exitRule() {
        ascend();
        ParserRuleContext rule = _ctx;
        super.exitRule();
        if (_input.index() > TOKENS_KEPT && !parsed && _buildParseTrees && isElement(rule)) {
            shelve(rule);
        }
    }

    private void shelve(ParserRuleContext element) {
        int length = _input.index() - element.start.getTokenIndex();
        if (length <= LONGEST_SHELVED) {
            _ctx.children.set(_ctx.getChildCount() - 1, new Shelved(this, element));
            shelvedTokens = shelvedBefore[ruleDepth] + length;
        }
    }

    @Override
    public Token consume() {
        if ((_input.index() - shelvedTokens) * BYTES_PER_TOKEN + shelvedTokens * BYTES_PER_SHELVED_TOKEN > HEAP) {
            throw new SyntaxError(
                    "the text is too long to parse in this heap: it has more than " + _input.index() + " tokens",
                    Ranges.of(getCurrentToken()));
        }
        return super.consume();
    }

    private void descend(ParserRuleContext rule, int ruleIndex) {
        boolean nests = nests(ruleIndex, rule);
        if (nests && ++nesting > nestingLimit) {
            throw new SyntaxError(
                    "the script is nested more than " + nestingLimit + " levels deep (limit.nesting)",
                    Ranges.of(getCurrentToken()));
        }
        if (ruleDepth == ruleNests.length) {
            ruleNests = Arrays.copyOf(ruleNests, ruleDepth * 2);
            shelvedBefore = Arrays.copyOf(shelvedBefore, ruleDepth * 2);
        }
        shelvedBefore[ruleDepth] = shelvedTokens;
        ruleNests[ruleDepth++] = nests;
    }

    private void ascend() {
        if (ruleNests[--ruleDepth]) {
            nesting--;
        }
    }

    private SyntaxError explain(Mismatch mismatch) {
        String words = mismatch.getMessage();
        if (words == null) {
            Expected expected = new Expected(this, mismatch.expected);
            describe(expected);
            words = expected.toString();
        }
        Token found = mismatch.found;
        boolean atEnd = found.getType() == Token.EOF;
        return new SyntaxError(
                "expected " + words + " but found " + (atEnd ? "the end of the script" : quote(found.getText())),
                Ranges.of(found),
                atEnd);
    }

    private static String quote(String text) {
        String line = text.lines().findFirst().orElse("");
        String shown = line.substring(0, Math.min(line.length(), MAX_QUOTED_LENGTH));
        if (shown.length() < text.length()) {
            shown += "...";
        }
        return shown.startsWith("\"") || shown.startsWith("'") ? shown : "'" + shown + "'";
    }
}
