package io.donguri.tjs2.syntax;

import static io.donguri.parsing.model.SyntaxNodes.absent;
import static io.donguri.parsing.model.SyntaxNodes.each;
import static io.donguri.parsing.model.SyntaxNodes.named;
import static io.donguri.parsing.model.SyntaxNodes.node;
import static io.donguri.parsing.model.SyntaxNodes.optional;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.model.LocalNames;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.parsing.names.NameTable;
import io.donguri.runtime.Range;
import io.donguri.tjs2.syntax.Tjs2Parser.BlockContext;
import io.donguri.tjs2.syntax.Tjs2Parser.BlockStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.BranchContext;
import io.donguri.tjs2.syntax.Tjs2Parser.CaseLabelContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ClassDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.DoStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.EmptyStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ExpressionStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ForStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.FunctionContext;
import io.donguri.tjs2.syntax.Tjs2Parser.FunctionDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.IfStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.JumpStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ParameterContext;
import io.donguri.tjs2.syntax.Tjs2Parser.PropertyDeclarationContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ReturnStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ScriptContext;
import io.donguri.tjs2.syntax.Tjs2Parser.SetterContext;
import io.donguri.tjs2.syntax.Tjs2Parser.StatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.SwitchStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.ThrowStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.TryStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.VariableStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.VariablesContext;
import io.donguri.tjs2.syntax.Tjs2Parser.WhileStatementContext;
import io.donguri.tjs2.syntax.Tjs2Parser.WithStatementContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;

/** Makes the tools' tree of TJS2's statements, functions and classes. */
final class ModelBuilder {
    final LocalNames names;
    private final ModelExpressions expressions;

    ModelBuilder(NameTable table) {
        this.names = new LocalNames(table);
        this.expressions = new ModelExpressions(this);
    }

    Syntax script(ScriptContext script) {
        return node(Kind.SCRIPT, script, each(script.statement(), this::statement));
    }

    private Syntax statement(StatementContext rule) {
        if (rule instanceof ExpressionStatementContext) {
            return node(Kind.EXPRESSION, rule, valueOf(rule));
        } else if (rule instanceof VariableStatementContext statement) {
            return node(Kind.VARIABLES, rule, variables(statement.variables()));
        } else if (rule instanceof BlockStatementContext statement) {
            return block(statement.block());
        } else if (rule instanceof IfStatementContext choice) {
            List<Syntax> parts = new ArrayList<>();
            for (BranchContext branch : choice.branch()) {
                parts.add(valueOf(branch));
                parts.add(statement(branch.statement()));
            }
            parts.add(optional(choice.statement(), this::statement));
            return node(Kind.IF, rule, parts);
        } else if (rule instanceof ReturnStatementContext
                || rule instanceof ThrowStatementContext
                || rule instanceof JumpStatementContext) {
            return named(node(Kind.JUMP, rule, valueOf(rule)), rule.start);
        } else if (rule instanceof CaseLabelContext) {
            return named(node(Kind.CASE, rule, valueOf(rule)), rule.start);
        } else if (rule instanceof SwitchStatementContext choice) {
            return node(Kind.SWITCH, rule, valueOf(rule), block(choice.block()));
        } else if (rule instanceof WithStatementContext with) {
            return node(Kind.WITH, rule, valueOf(rule), statement(with.statement()));
        } else if (rule instanceof TryStatementContext attempt) {
            Syntax caught = optional(attempt.NAME(), name -> names.binding(Kind.BINDING, name.getSymbol()));
            return node(Kind.TRY, rule, statement(attempt.statement(0)), caught, statement(attempt.statement(1)));
        }
        return loopOrDeclaration(rule);
    }

    private Syntax loopOrDeclaration(StatementContext rule) {
        if (rule instanceof WhileStatementContext loop) {
            return node(Kind.WHILE, rule, valueOf(rule), statement(loop.statement()));
        } else if (rule instanceof DoStatementContext loop) {
            return node(Kind.DO, rule, statement(loop.statement()), valueOf(rule));
        } else if (rule instanceof ForStatementContext loop) {
            return node(
                    Kind.FOR,
                    rule,
                    loop.variables() != null
                            ? node(Kind.VARIABLES, loop.variables(), variables(loop.variables()))
                            : optional(loop.first, expressions::expression),
                    optional(loop.test, expressions::expression),
                    optional(loop.step, expressions::expression),
                    statement(loop.statement()));
        } else if (rule instanceof FunctionDeclarationContext declared) {
            return names.declaring(rule, declared.NAME().getSymbol(), function(declared.function()));
        } else if (rule instanceof ClassDeclarationContext declared) {
            List<Syntax> parts = each(declared.operation(), expressions::operation);
            parts.add(block(declared.block()));
            Range body = new Range(Ranges.end(declared.NAME().getSymbol()), Ranges.end(rule.stop));
            return names.declaring(rule, declared.NAME().getSymbol(), node(Kind.CLASS, body, parts));
        } else if (rule instanceof PropertyDeclarationContext declared) {
            return names.declaring(rule, declared.NAME().getSymbol(), property(declared));
        }
        return node(rule instanceof EmptyStatementContext ? Kind.EMPTY : Kind.OTHER, rule);
    }

    private Syntax valueOf(ParserRuleContext rule) {
        return optional(rule.getRuleContext(ExpressionContext.class, 0), expressions::expression);
    }

    private Syntax block(BlockContext rule) {
        return node(Kind.BLOCK, rule, each(rule.statement(), this::statement));
    }

    private List<Syntax> variables(VariablesContext rule) {
        return each(
                rule.variable(),
                each -> names.declaring(each, each.start, optional(each.operation(), expressions::operation)));
    }

    Syntax function(FunctionContext rule) {
        List<Syntax> parts = each(rule.parameter(), this::parameter);
        parts.add(block(rule.block()));
        return node(Kind.FUNCTION, rule, parts);
    }

    private Syntax parameter(ParameterContext rule) {
        return rule.SPREAD() != null
                ? names.binding(Kind.REST, rule.start)
                : names.binding(Kind.PARAMETER, rule.start, optional(rule.operation(), expressions::operation));
    }

    private Syntax property(PropertyDeclarationContext rule) {
        List<Syntax> accessors = new ArrayList<>();
        for (ParserRuleContext part : rule.getRuleContexts(ParserRuleContext.class)) {
            Syntax body = block(part.getRuleContext(BlockContext.class, 0));
            accessors.add(
                    part instanceof SetterContext setter
                            ? node(
                                    Kind.FUNCTION,
                                    part,
                                    names.binding(Kind.PARAMETER, setter.NAME().getSymbol(), absent()),
                                    body)
                            : node(Kind.FUNCTION, part, body));
        }
        return node(
                Kind.PROPERTY, new Range(rule.LBRACE().getSymbol().getStartIndex(), Ranges.end(rule.stop)), accessors);
    }
}
