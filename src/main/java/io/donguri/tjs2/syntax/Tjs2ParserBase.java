package io.donguri.tjs2.syntax;

import io.donguri.parsing.Expected;
import io.donguri.parsing.ScriptParser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStream;

/** Tells the shared parser front what nests in TJS2 and what its tokens are called. */
abstract class Tjs2ParserBase extends ScriptParser {
    @SuppressWarnings("NullAway.Init") // The generated constructor cannot take it.
    Resolver resolver;

    Tjs2ParserBase(TokenStream input) {
        super(input);
    }

    @Override
    protected final ParserRuleContext invoke(int ruleIndex) {
        Tjs2Parser rules = (Tjs2Parser) this;
        return switch (ruleIndex) {
            case Tjs2Parser.RULE_statement -> rules.statement();
            case Tjs2Parser.RULE_operation -> rules.operation();
            case Tjs2Parser.RULE_entry -> rules.entry();
            case Tjs2Parser.RULE_constantValue -> rules.constantValue();
            case Tjs2Parser.RULE_constantEntry -> rules.constantEntry();
            default -> rules.script();
        };
    }

    @Override
    protected final boolean isElement(ParserRuleContext rule) {
        return switch (rule.getRuleIndex()) {
            case Tjs2Parser.RULE_statement -> !isBody(rule) || rule.parent instanceof Tjs2Parser.ScriptContext;
            case Tjs2Parser.RULE_operation -> rule.parent instanceof Tjs2Parser.ArrayContext;
            case Tjs2Parser.RULE_constantValue -> rule.parent instanceof Tjs2Parser.ConstantContext;
            case Tjs2Parser.RULE_entry, Tjs2Parser.RULE_constantEntry -> true;
            default -> false;
        };
    }

    @Override
    protected final boolean nests(int ruleIndex, ParserRuleContext rule) {
        return switch (ruleIndex) {
            case Tjs2Parser.RULE_statement -> _input.LA(1) != Tjs2Lexer.LBRACE || !isBody(rule);
            case Tjs2Parser.RULE_operation, Tjs2Parser.RULE_constant -> true;
            case Tjs2Parser.RULE_operand -> rule.parent instanceof Tjs2Parser.OperandContext;
            default -> false;
        };
    }

    private static boolean isBody(ParserRuleContext statement) {
        return !(statement.parent instanceof Tjs2Parser.BlockContext);
    }

    @Override
    protected final void describe(Expected expected) {
        expected.rule(Tjs2Parser.RULE_statement, "a statement")
                .rule(Tjs2Parser.RULE_expression, "an expression")
                .rule(Tjs2Parser.RULE_chain, "an expression")
                .rule(Tjs2Parser.RULE_literal, "a literal")
                .tokens("a name", Tjs2Lexer.NAME)
                .tokens("the end of the embedded expression", Tjs2Lexer.EMBED_END);
    }
}
