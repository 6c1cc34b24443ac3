package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.names.Scope;
import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.BlockContext;
import io.donguri.squirrel.syntax.SquirrelParser.BranchContext;
import io.donguri.squirrel.syntax.SquirrelParser.CaseClauseContext;
import io.donguri.squirrel.syntax.SquirrelParser.ClassStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.DeclarationContext;
import io.donguri.squirrel.syntax.SquirrelParser.DoWhileContext;
import io.donguri.squirrel.syntax.SquirrelParser.EnvironmentContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForeachContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionStatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.IfContext;
import io.donguri.squirrel.syntax.SquirrelParser.LambdaContext;
import io.donguri.squirrel.syntax.SquirrelParser.LocalContext;
import io.donguri.squirrel.syntax.SquirrelParser.ParametersContext;
import io.donguri.squirrel.syntax.SquirrelParser.ScriptContext;
import io.donguri.squirrel.syntax.SquirrelParser.SequenceContext;
import io.donguri.squirrel.syntax.SquirrelParser.StatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.SwitchContext;
import io.donguri.squirrel.syntax.SquirrelParser.TryContext;
import io.donguri.squirrel.syntax.SquirrelParser.VariableContext;
import io.donguri.squirrel.syntax.SquirrelParser.WhileContext;
import io.donguri.squirrel.value.Version;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * For {@code syntax=strict}: counts the stack slots that the reference would give one function, and refuses the
 * function if they are too many. {@code this}, each parameter and each local in scope has one, and so has each value
 * that waits for its operator; {@link OperandBudget} counts those.
 */
final class StackBudget {
    private static final int MOST_SLOTS = 256;

    /** The index, the value and the position. */
    private static final int SLOTS_OF_FOREACH = 3;

    final Compilation compilation;
    final Scope scope;

    /** The slots in use. */
    int used;

    private final OperandBudget operands = new OperandBudget(this);
    private int highest;

    private StackBudget(Compilation compilation, Scope scope, int parameters, boolean takesAnyNumber) {
        this.compilation = compilation;
        this.scope = scope;
        addUnchecked(1 + parameters + (takesAnyNumber && !compilation.isV2 ? 1 : 0));
    }

    /** The script must have been lowered, so that it has no other fault. */
    static void check(Compilation compilation, ScriptContext script) {
        new StackBudget(compilation, compilation.names.script(), 0, true).scoped(script.statement());
    }

    /** Frees the slots from {@code slot} on, and puts a value there. */
    void fill(int slot, ParserRuleContext value) {
        used = slot + 1;
        if (used > highest && used > MOST_SLOTS) {
            throw new SyntaxError(
                    "the function needs more than " + MOST_SLOTS
                            + " stack slots for its locals, arguments and temporaries (syntax=strict)",
                    Ranges.of(value.start));
        }
        highest = Math.max(highest, used);
    }

    void push(ParserRuleContext value) {
        fill(used, value);
    }

    /** The reference forgets its limit for parameters and for the variables of {@code foreach} and {@code catch}. */
    private void addUnchecked(int count) {
        used += count;
        highest = Math.max(highest, used);
    }

    void function(FunctionContext function) {
        closure(function.environment(), function.parameters()).statement(function.statement());
    }

    void lambda(LambdaContext lambda) {
        closure(lambda.environment(), lambda.parameters()).operands.value(lambda.expression());
    }

    /** Counts what makes the closure, and gives the budget of its body. */
    private StackBudget closure(@Nullable EnvironmentContext environment, ParametersContext list) {
        int start = used;
        if (environment != null) {
            operands.value(environment.expression());
        }
        List<VariableContext> parameters = list.variable();
        for (VariableContext parameter : parameters) {
            if (parameter.expression() != null) {
                operands.value(parameter.expression());
            }
        }
        fill(start, list);
        return new StackBudget(
                compilation, compilation.resolver.functionOf(list), parameters.size(), list.varargs != null);
    }

    private void scoped(List<StatementContext> statements) {
        int start = used;
        for (StatementContext statement : statements) {
            statement(statement);
        }
        used = start;
    }

    /** Leaves in use the slots of the locals that outlive the statement. */
    private void statement(StatementContext statement) {
        compilation.poll.work(1);
        if (statement instanceof LocalContext local) {
            declare(local.declaration());
        } else if (statement instanceof IfContext chain) {
            branches(chain);
        } else if (statement instanceof TryContext attempt) {
            body(attempt.body, compilation.isV2);
            addUnchecked(1);
            body(attempt.handler, false);
            used--;
        } else if (statement instanceof SquirrelParser.ExpressionStatementContext expression) {
            // Before 3.1, "outer += value" does not free the slot of the value.
            used = discard(expression.sequence()) + operands.takeLeaked();
        } else {
            int start = used;
            withoutLasting(statement);
            used = start;
        }
    }

    private void withoutLasting(StatementContext statement) {
        if (statement instanceof BlockContext block) {
            scoped(block.statement());
        } else if (statement instanceof WhileContext loop) {
            discard(loop.sequence());
            statement(loop.statement());
        } else if (statement instanceof DoWhileContext loop) {
            body(loop.statement(), false);
            discard(loop.sequence());
        } else if (statement instanceof ForContext loop) {
            if (loop.declaration() != null) {
                declare(loop.declaration());
            }
            loop.sequence().forEach(this::discard);
            statement(loop.statement());
        } else if (statement instanceof ForeachContext loop) {
            operands.value(loop.expression());
            addUnchecked(SLOTS_OF_FOREACH);
            statement(loop.statement());
        } else if (statement instanceof SwitchContext choice) {
            cases(choice);
        } else if (statement instanceof FunctionStatementContext definition) {
            push(definition);
            if (definition.name(1) != null) {
                push(definition);
            }
            function(definition.function());
        } else if (statement instanceof ClassStatementContext definition) {
            operands.place(definition.unary());
            operands.classOf(definition.classBody());
        } else {
            statement.getRuleContexts(SequenceContext.class).forEach(this::discard);
        }
    }

    private void body(StatementContext body, boolean keepsLocals) {
        int start = used;
        statement(body);
        used = keepsLocals ? used : start;
    }

    private void branches(IfContext chain) {
        boolean keepsLocals = compilation.build.version().isAtLeast(Version.V3_1);
        for (BranchContext branch : chain.branch()) {
            discard(branch.sequence());
            body(branch.statement(), keepsLocals);
        }
        if (chain.otherwise != null) {
            body(chain.otherwise, keepsLocals);
        }
    }

    private void cases(SwitchContext choice) {
        operands.value(choice.sequence());
        int start = used;
        for (CaseClauseContext clause : choice.caseClause()) {
            operands.value(clause.expression());
            if (!compilation.isV2) {
                fill(start, clause); // the result of the comparison
            }
            used = start;
            scoped(clause.statement());
        }
        if (choice.defaultClause() != null) {
            scoped(choice.defaultClause().statement());
        }
    }

    private void declare(DeclarationContext declaration) {
        if (declaration.function() != null) {
            function(declaration.function());
        }
        for (VariableContext variable : declaration.variable()) {
            int slot = used;
            if (variable.expression() != null) {
                operands.value(variable.expression());
            }
            fill(slot, variable);
        }
    }

    /** Gives the slots in use, which are as many as before. */
    private int discard(SequenceContext sequence) {
        int start = used;
        operands.takeLeaked();
        operands.value(sequence);
        used = start;
        return start;
    }
}
