package io.donguri.squirrel.syntax;

import static io.donguri.squirrel.syntax.SquirrelLexer.BIT_NOT;
import static io.donguri.squirrel.syntax.SquirrelLexer.CLOSE_BRACE;
import static io.donguri.squirrel.syntax.SquirrelLexer.CLOSE_PAREN;
import static io.donguri.squirrel.syntax.SquirrelLexer.COLON;
import static io.donguri.squirrel.syntax.SquirrelLexer.CONSTRUCTOR;
import static io.donguri.squirrel.syntax.SquirrelLexer.DECREMENT;
import static io.donguri.squirrel.syntax.SquirrelLexer.DELEGATE;
import static io.donguri.squirrel.syntax.SquirrelLexer.ELLIPSIS;
import static io.donguri.squirrel.syntax.SquirrelLexer.ELSE;
import static io.donguri.squirrel.syntax.SquirrelLexer.FLOAT;
import static io.donguri.squirrel.syntax.SquirrelLexer.IDENTIFIER;
import static io.donguri.squirrel.syntax.SquirrelLexer.IF;
import static io.donguri.squirrel.syntax.SquirrelLexer.INCREMENT;
import static io.donguri.squirrel.syntax.SquirrelLexer.INTEGER;
import static io.donguri.squirrel.syntax.SquirrelLexer.MINUS;
import static io.donguri.squirrel.syntax.SquirrelLexer.OPEN_BRACE;
import static io.donguri.squirrel.syntax.SquirrelLexer.OPEN_BRACKET;
import static io.donguri.squirrel.syntax.SquirrelLexer.OPEN_PAREN;
import static io.donguri.squirrel.syntax.SquirrelLexer.PARENT;
import static io.donguri.squirrel.syntax.SquirrelLexer.SEMICOLON;
import static io.donguri.squirrel.syntax.SquirrelLexer.STRING;

import io.donguri.parsing.Expected;
import io.donguri.parsing.Ranges;
import io.donguri.parsing.ScriptParser;
import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.BlockContext;
import io.donguri.squirrel.syntax.SquirrelParser.ParametersContext;
import io.donguri.squirrel.syntax.SquirrelParser.VariableContext;
import io.donguri.squirrel.value.Version;
import java.util.HashMap;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/** The predicates and actions of the parser grammar: line breaks, dialects, and older syntax on the 3.2 engine. */
abstract class SquirrelParserBase extends ScriptParser {
    @SuppressWarnings("NullAway.Init") // The generated constructor cannot take it.
    Resolver resolver;

    private final SquirrelLexerBase lexer;

    /** The outcome of each trial parse, by the index of the token that called for it. */
    private final Map<Integer, Boolean> trials = new HashMap<>();

    SquirrelParserBase(TokenStream input) {
        super(input);
        lexer = (SquirrelLexerBase) input.getTokenSource();
    }

    @Override
    protected final ParserRuleContext invoke(int ruleIndex) {
        SquirrelParser rules = (SquirrelParser) this;
        return switch (ruleIndex) {
            case SquirrelParser.RULE_initializer -> rules.initializer();
            case SquirrelParser.RULE_expression -> rules.expression();
            case SquirrelParser.RULE_statement -> rules.statement();
            case SquirrelParser.RULE_slot -> rules.slot();
            case SquirrelParser.RULE_member -> rules.member();
            default -> rules.script();
        };
    }

    @Override
    protected final boolean isElement(ParserRuleContext rule) {
        return switch (rule.getRuleIndex()) {
            case SquirrelParser.RULE_statement ->
                rule.parent instanceof BlockContext || rule.parent instanceof SquirrelParser.ScriptContext;
            case SquirrelParser.RULE_expression -> rule.parent instanceof SquirrelParser.ArrayContext;
            case SquirrelParser.RULE_slot -> rule.parent instanceof SquirrelParser.TableContext;
            case SquirrelParser.RULE_member -> true;
            default -> false;
        };
    }

    @Override
    protected final boolean nests(int ruleIndex, ParserRuleContext rule) {
        return switch (ruleIndex) {
            case SquirrelParser.RULE_expression -> true;
            case SquirrelParser.RULE_unary -> rule.parent.getRuleIndex() == SquirrelParser.RULE_unary;
            // Braces around a body are part of the statement that owns it.
            case SquirrelParser.RULE_statement -> _input.LA(1) != OPEN_BRACE || rule.parent instanceof BlockContext;
            default -> false;
        };
    }

    @Override
    protected final void describe(Expected expected) {
        expected.rule(SquirrelParser.RULE_statement, "a statement")
                .rule(SquirrelParser.RULE_expression, "an expression")
                .rule(SquirrelParser.RULE_member, "a class member")
                .rule(SquirrelParser.RULE_slot, "a slot")
                .rule(SquirrelParser.RULE_scalar, "a number, a string or a boolean")
                .tokens("a name", IDENTIFIER, CONSTRUCTOR, PARENT)
                .tokens("a number", INTEGER, FLOAT);
    }

    final boolean onSameLine() {
        return !lexer.startsLine(_input.LT(1));
    }

    final boolean atElseIf() {
        return _input.LA(2) == IF;
    }

    /** At a comma in a list of names: whether another name is to follow. */
    final boolean notAtClosingComma() {
        return _input.LA(2) != CLOSE_PAREN && _input.LA(2) != ELLIPSIS;
    }

    final boolean atSignedNumber() {
        int sign = _input.LA(1);
        return lexer.is3()
                && (sign == MINUS || sign == BIT_NOT)
                && (_input.LA(2) == INTEGER || (sign == MINUS && _input.LA(2) == FLOAT));
    }

    /** At a brace after a call. On a later line it opens a block, as it did before 3.2, if it can be nothing else. */
    final boolean atInitializer() {
        return lexer.build.hasCallInitializers()
                && (onSameLine() || lexer.isStrict() || trial(0, SquirrelParser.RULE_initializer, Token.INVALID_TYPE));
    }

    /** In 3.2 {@code delegate} is a name, and starts a delegate expression only where no valid program has a name. */
    final boolean atDelegate() {
        Token word = _input.LT(1);
        if (word.getType() == DELEGATE) {
            return true;
        }
        if (!lexer.isSpelled(word, "delegate") || lexer.isStrict()) {
            return false;
        }
        return switch (_input.LA(2)) {
            case OPEN_PAREN, OPEN_BRACKET, MINUS, INCREMENT, DECREMENT, STRING -> false;
            default ->
                (_input.LA(2) != OPEN_BRACE || !inClassHeader()) && trial(1, SquirrelParser.RULE_expression, COLON);
        };
    }

    /** Whether a brace after the current operand would open a class body. */
    private boolean inClassHeader() {
        for (RuleContext rule = _ctx.parent; ; rule = rule.parent) {
            switch (rule.getRuleIndex()) {
                case SquirrelParser.RULE_unary, SquirrelParser.RULE_binary, SquirrelParser.RULE_expression -> {}
                default -> {
                    return rule instanceof SquirrelParser.ClassBodyContext
                            || rule instanceof SquirrelParser.ClassStatementContext;
                }
            }
        }
    }

    private boolean trial(int skip, int ruleIndex, int follower) {
        Boolean fits = trials.get(_input.index());
        if (fits == null) {
            fits = fits(skip, ruleIndex, follower);
            trials.put(_input.index(), fits);
        }
        return fits;
    }

    /** Lenient syntax takes what any release does, except in 3.0, where that would let in the newer rules of 3.1. */
    private boolean endsAsReference() {
        return lexer.isStrict() || lexer.build.version() == Version.V3_0;
    }

    final boolean takesSemicolon() {
        return !endsAsReference() || asksForEnd(StatementEnd.in(_ctx.parent), StatementEnd.followsBlock(_ctx.parent));
    }

    private boolean asksForEnd(StatementEnd place, boolean afterBlock) {
        int last = onSameLine() ? _input.LA(-1) : Token.INVALID_TYPE;
        return place.isAskedFor(lexer.build.version(), last, _input.LA(1), afterBlock);
    }

    /** To the reference, each {@code else if} is an {@code else} with a statement of its own to end. */
    final void endElseIfs(SquirrelParser.StatementContext chain) {
        int count = endsAsReference()
                ? chain.getRuleContexts(SquirrelParser.BranchContext.class).size() - 1
                : 0;
        for (int i = 0; i < count && asksForEnd(StatementEnd.OF_ELSE, false); i++) {
            if (_input.LA(1) == SEMICOLON) {
                consume();
            } else {
                requireEnd();
            }
        }
    }

    private boolean atEnd() {
        int next = _input.LA(1);
        return next == SEMICOLON || next == CLOSE_BRACE || next == Token.EOF || !onSameLine();
    }

    private void requireEnd() {
        if (!atEnd()) {
            expected(_input.LA(-1) == SEMICOLON ? "a line break or another ';'" : "';' or a line break");
        }
    }

    final void checkStatementEnd() {
        if (endsAsReference()) {
            if (takesSemicolon()) {
                requireEnd();
            }
            return;
        }
        int last = _input.LA(-1);
        int next = _input.LA(1);
        boolean ends = last == CLOSE_BRACE || last == SEMICOLON || next == CLOSE_BRACE || next == Token.EOF;
        // 3.2 alone wants a semicolon before 'else'. A stray 'else' fails as the start of a statement.
        if (!ends && next != ELSE && onSameLine()) {
            expected("';' or a line break");
        }
    }

    /** To the reference, all that follows {@code return} or {@code yield} on its line is the result, even {@code else}. */
    final void checkResultOrEnd() {
        if (lexer.isStrict()
                && !atEnd()
                && !getATN().nextTokens(getATN().ruleToStartState[SquirrelParser.RULE_sequence])
                        .contains(_input.LA(1))) {
            expected("an expression, ';' or a line break");
        }
    }

    final void checkEnvironment() {
        String feature = "binding an environment with [ ]";
        since3(feature);
        Version version = lexer.build.version();
        if (!version.isAtLeast(Version.V3_2)) {
            throw error(feature + " needs Squirrel 3.2; this is Squirrel " + version.label);
        }
    }

    final void checkFreeVariables() {
        if (lexer.isStrict() && lexer.is3()) {
            throw error(
                    "a list of free variables is Squirrel 2.2; remove it, since a function sees the locals around it");
        }
    }

    final void checkParentIsRead() {
        int next = _input.LA(1);
        if (lexer.isStrict() && (next == OPEN_PAREN || next == INCREMENT || next == DECREMENT)) {
            throw error("Squirrel 2.2 cannot call or change '.parent'; put it in a local first");
        }
    }

    final void checkIndexOnSameLine() {
        if (!onSameLine()) {
            throw error("a '[' that starts a line would index the value before it; put ',' or ';' between them");
        }
    }

    final void checkQuotedKey() {
        since3("a quoted key");
        if (_ctx.parent.getRuleIndex() == SquirrelParser.RULE_member) {
            expected("a name, '[' or a function");
        }
    }

    final void checkParameters(ParametersContext parameters) {
        boolean hasDefaults = false;
        for (VariableContext parameter : parameters.variable()) {
            if (parameter.expression() != null) {
                hasDefaults = true;
            } else if (hasDefaults) {
                throw new SyntaxError(
                        "parameter '" + parameter.start.getText() + "' needs a default value, like the one before it",
                        Ranges.of(parameter));
            }
        }
        if (hasDefaults && parameters.varargs != null) {
            throw new SyntaxError(
                    "a function with default parameters cannot take '...'", Ranges.of(parameters.varargs));
        }
    }

    final void since3(String feature) {
        if (!lexer.is3()) {
            throw error(SquirrelLexerBase.needs3(feature));
        }
    }

    private SyntaxError error(String message) {
        return new SyntaxError(message, Ranges.of(getCurrentToken()));
    }
}
