package io.donguri.squirrel.syntax;

import static io.donguri.parsing.model.SyntaxNodes.absent;
import static io.donguri.parsing.model.SyntaxNodes.each;
import static io.donguri.parsing.model.SyntaxNodes.entry;
import static io.donguri.parsing.model.SyntaxNodes.extending;
import static io.donguri.parsing.model.SyntaxNodes.leaf;
import static io.donguri.parsing.model.SyntaxNodes.named;
import static io.donguri.parsing.model.SyntaxNodes.namedLike;
import static io.donguri.parsing.model.SyntaxNodes.node;
import static io.donguri.parsing.model.SyntaxNodes.optional;
import static io.donguri.parsing.model.SyntaxNodes.prefixed;
import static io.donguri.parsing.model.SyntaxNodes.string;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.model.LocalNames;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.parsing.model.SyntaxNodes;
import io.donguri.parsing.names.NameTable;
import io.donguri.runtime.Range;
import io.donguri.squirrel.syntax.SquirrelParser.AttributesContext;
import io.donguri.squirrel.syntax.SquirrelParser.BlockContext;
import io.donguri.squirrel.syntax.SquirrelParser.BranchContext;
import io.donguri.squirrel.syntax.SquirrelParser.BreakContext;
import io.donguri.squirrel.syntax.SquirrelParser.CaseClauseContext;
import io.donguri.squirrel.syntax.SquirrelParser.ClassBodyContext;
import io.donguri.squirrel.syntax.SquirrelParser.ClassStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.ComputedSlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.ConstContext;
import io.donguri.squirrel.syntax.SquirrelParser.ConstructorSlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.ContinueContext;
import io.donguri.squirrel.syntax.SquirrelParser.DeclarationContext;
import io.donguri.squirrel.syntax.SquirrelParser.DoWhileContext;
import io.donguri.squirrel.syntax.SquirrelParser.EnumContext;
import io.donguri.squirrel.syntax.SquirrelParser.EnvironmentContext;
import io.donguri.squirrel.syntax.SquirrelParser.ExpressionContext;
import io.donguri.squirrel.syntax.SquirrelParser.ExpressionStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForeachContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.IfContext;
import io.donguri.squirrel.syntax.SquirrelParser.LocalContext;
import io.donguri.squirrel.syntax.SquirrelParser.MemberContext;
import io.donguri.squirrel.syntax.SquirrelParser.MethodSlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.NameContext;
import io.donguri.squirrel.syntax.SquirrelParser.ParametersContext;
import io.donguri.squirrel.syntax.SquirrelParser.QuotedSlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.ReturnContext;
import io.donguri.squirrel.syntax.SquirrelParser.ScalarContext;
import io.donguri.squirrel.syntax.SquirrelParser.ScriptContext;
import io.donguri.squirrel.syntax.SquirrelParser.SequenceContext;
import io.donguri.squirrel.syntax.SquirrelParser.SlotContext;
import io.donguri.squirrel.syntax.SquirrelParser.StatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.SwitchContext;
import io.donguri.squirrel.syntax.SquirrelParser.ThrowContext;
import io.donguri.squirrel.syntax.SquirrelParser.TryContext;
import io.donguri.squirrel.syntax.SquirrelParser.VariableContext;
import io.donguri.squirrel.syntax.SquirrelParser.WhileContext;
import io.donguri.squirrel.syntax.SquirrelParser.YieldContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Makes the tools' tree of Squirrel's statements, functions and classes. */
final class ModelBuilder {
    final LocalNames names;
    private final ModelExpressions expressions;

    ModelBuilder(NameTable table, boolean isV2) {
        this.names = new LocalNames(table);
        this.expressions = new ModelExpressions(this, isV2);
    }

    Syntax script(ScriptContext script) {
        return node(Kind.SCRIPT, script, each(script.statement(), this::statement));
    }

    private Syntax statement(StatementContext rule) {
        if (rule instanceof ExpressionStatementContext statement) {
            return node(Kind.EXPRESSION, rule, expressions.sequence(statement.sequence()));
        } else if (rule instanceof LocalContext local) {
            return declaration(local.declaration());
        } else if (rule instanceof BlockContext block) {
            return node(Kind.BLOCK, rule, each(block.statement(), this::statement));
        } else if (rule instanceof IfContext choice) {
            List<Syntax> parts = new ArrayList<>();
            for (BranchContext branch : choice.branch()) {
                parts.add(expressions.sequence(branch.sequence()));
                parts.add(statement(branch.statement()));
            }
            parts.add(optional(choice.otherwise, this::statement));
            return node(Kind.IF, rule, parts);
        } else if (rule instanceof ReturnContext || rule instanceof ThrowContext) {
            return named(node(Kind.JUMP, rule, valueOf(rule)), rule.start);
        } else if (rule instanceof BreakContext || rule instanceof ContinueContext) {
            return named(node(Kind.JUMP, rule, absent()), rule.start);
        } else if (rule instanceof YieldContext) {
            return named(node(Kind.OTHER, rule, valueOf(rule)), rule.start);
        } else if (rule instanceof TryContext attempt) {
            Syntax caught = names.binding(Kind.BINDING, attempt.name().start);
            return node(Kind.TRY, rule, statement(attempt.body), caught, statement(attempt.handler));
        }
        return rule instanceof SwitchContext choice ? selection(choice) : loopOrDefinition(rule);
    }

    private Syntax valueOf(StatementContext rule) {
        return optional(rule.getRuleContext(SequenceContext.class, 0), expressions::sequence);
    }

    private Syntax loopOrDefinition(StatementContext rule) {
        if (rule instanceof WhileContext loop) {
            return node(Kind.WHILE, rule, valueOf(loop), statement(loop.statement()));
        } else if (rule instanceof DoWhileContext loop) {
            return node(Kind.DO, rule, statement(loop.statement()), valueOf(loop));
        } else if (rule instanceof ForContext loop) {
            return node(
                    Kind.FOR,
                    rule,
                    loop.declaration() != null
                            ? declaration(loop.declaration())
                            : optional(loop.init, expressions::sequence),
                    optional(loop.condition, expressions::sequence),
                    optional(loop.step, expressions::sequence),
                    statement(loop.statement()));
        } else if (rule instanceof ForeachContext loop) {
            List<Syntax> parts = each(loop.name(), name -> names.binding(Kind.BINDING, name.start));
            parts.add(expressions.expression(loop.expression()));
            parts.add(statement(loop.statement()));
            return node(Kind.FOREACH, rule, parts);
        }
        return definition(rule);
    }

    private Syntax definition(StatementContext rule) {
        if (rule instanceof FunctionStatementContext statement) {
            List<NameContext> path = statement.name();
            Syntax owner = path.size() == 1 ? absent() : names.name(path.get(0).start);
            for (int i = 1; i < path.size() - 1; i++) {
                Token part = path.get(i).start;
                owner = named(extending(Kind.MEMBER, Ranges.end(part), owner), part);
            }
            return named(
                    node(Kind.DEFINITION, rule, owner, function(statement.function())),
                    path.get(path.size() - 1).start);
        } else if (rule instanceof ClassStatementContext statement) {
            Syntax target = expressions.unary(statement.unary());
            Syntax body = classBody(statement.classBody());
            return target.isFreeName() || target.is(Kind.MEMBER)
                    ? namedLike(
                            node(Kind.DEFINITION, rule, target.size() == 0 ? absent() : target.child(0), body), target)
                    : node(Kind.OTHER, rule, target, body);
        } else if (rule instanceof EnumContext enumeration) {
            List<Syntax> members = each(
                    enumeration.enumMember(),
                    member -> SyntaxNodes.slot(member, member.start, optional(member.scalar(), this::scalar)));
            return SyntaxNodes.slot(rule, enumeration.name().start, node(Kind.ENUM, rule, members));
        } else if (rule instanceof ConstContext constant) {
            return SyntaxNodes.slot(
                    rule, constant.name().start, node(Kind.CONSTANT, constant.scalar(), scalar(constant.scalar())));
        }
        return node(Kind.EMPTY, rule);
    }

    private Syntax scalar(ScalarContext scalar) {
        return scalar.STRING() != null ? string(scalar.value) : named(node(Kind.NUMBER, scalar), scalar.value);
    }

    private Syntax selection(SwitchContext rule) {
        List<Syntax> body = new ArrayList<>();
        for (CaseClauseContext clause : rule.caseClause()) {
            body.add(prefixed(Kind.CASE, clause.start, expressions.expression(clause.expression())));
            body.addAll(each(clause.statement(), this::statement));
        }
        if (rule.defaultClause() != null) {
            body.add(names.binding(Kind.CASE, rule.defaultClause().start, absent()));
            body.addAll(each(rule.defaultClause().statement(), this::statement));
        }
        Range braces = new Range(rule.OPEN_BRACE().getSymbol().getStartIndex(), Ranges.end(rule.stop));
        return node(Kind.SWITCH, rule, valueOf(rule), node(Kind.BLOCK, braces, body));
    }

    private Syntax declaration(DeclarationContext rule) {
        if (rule.function() != null) {
            return node(Kind.VARIABLES, rule, names.declaring(rule, rule.name().start, function(rule.function())));
        }
        return node(
                Kind.VARIABLES,
                rule,
                each(rule.variable(), variable -> names.declaring(variable, variable.start, valueOf(variable))));
    }

    private Syntax valueOf(VariableContext variable) {
        return optional(variable.expression(), expressions::expression);
    }

    Syntax function(FunctionContext rule) {
        List<Syntax> parts = head(rule.environment(), rule.parameters());
        if (rule.freeVariables() != null) {
            parts.addAll(each(rule.freeVariables().name(), name -> names.binding(Kind.BINDING, name.start)));
        }
        parts.add(statement(rule.statement()));
        return node(Kind.FUNCTION, rule, parts);
    }

    List<Syntax> head(@Nullable EnvironmentContext environment, ParametersContext parameters) {
        List<Syntax> parts = new ArrayList<>();
        if (environment != null) {
            parts.add(node(Kind.OTHER, environment, expressions.expression(environment.expression())));
        }
        parts.addAll(each(parameters.variable(), each -> names.binding(Kind.PARAMETER, each.start, valueOf(each))));
        if (parameters.varargs != null) {
            parts.add(leaf(Kind.REST, parameters.varargs));
        }
        return parts;
    }

    Syntax classBody(ClassBodyContext rule) {
        List<Syntax> members = new ArrayList<>();
        if (rule.attributes() != null) {
            members.add(attributes(rule.attributes()));
        }
        for (MemberContext member : rule.member()) {
            if (member.attributes() != null) {
                members.add(attributes(member.attributes()));
            }
            members.add(slot(member.slot()));
        }
        List<Syntax> parts = new ArrayList<>();
        if (rule.expression() != null) {
            parts.add(expressions.expression(rule.expression()));
        }
        int start = (rule.attributes() != null
                        ? rule.attributes().start
                        : rule.OPEN_BRACE().getSymbol())
                .getStartIndex();
        parts.add(node(Kind.BLOCK, new Range(start, Ranges.end(rule.stop)), members));
        return node(Kind.CLASS, rule, parts);
    }

    private Syntax attributes(AttributesContext rule) {
        return node(Kind.TABLE, rule, each(rule.slot(), this::slot));
    }

    Syntax slot(SlotContext rule) {
        if (rule instanceof MethodSlotContext method) {
            return SyntaxNodes.slot(rule, method.name().start, function(method.function()));
        } else if (rule instanceof ConstructorSlotContext constructor) {
            return SyntaxNodes.slot(rule, rule.start, function(constructor.function()));
        }
        Syntax value = expressions.expression(rule.getRuleContext(ExpressionContext.class, 0));
        if (rule instanceof ComputedSlotContext computed) {
            return entry(rule, expressions.sequence(computed.sequence()), value);
        }
        return rule instanceof QuotedSlotContext
                ? entry(rule, string(rule.start), value)
                : SyntaxNodes.slot(rule, rule.start, value);
    }
}
