package io.donguri.squirrel.syntax;

import io.donguri.runtime.FreezeMode;
import io.donguri.squirrel.syntax.SquirrelParser.DoWhileContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForContext;
import io.donguri.squirrel.syntax.SquirrelParser.ForeachContext;
import io.donguri.squirrel.syntax.SquirrelParser.NameContext;
import io.donguri.squirrel.syntax.SquirrelParser.SequenceContext;
import io.donguri.squirrel.syntax.SquirrelParser.StatementContext;
import io.donguri.squirrel.syntax.SquirrelParser.WhileContext;
import io.donguri.squirrel.tree.ForeachNodes;
import io.donguri.squirrel.tree.ForeachNodes.Advance;
import io.donguri.squirrel.tree.ForeachNodes.NewCursor;
import io.donguri.tree.Condition;
import io.donguri.tree.Conditions;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Expressions.ReadLocal;
import io.donguri.tree.Loop;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Discard;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the four loops, all to {@link Loop}. */
final class LoopLowering {
    private final FunctionLowering function;
    private final StatementLowering statements;
    private final ExpressionLowering expressions;
    private final Slots slots;
    private final FreezeMode mode;

    LoopLowering(FunctionLowering function) {
        this.function = function;
        this.statements = function.statements;
        this.expressions = function.expressions;
        this.slots = function.slots;
        this.mode = function.compilation.mode;
    }

    Statement whileLoop(WhileContext loop) {
        Condition condition = expressions.operand(loop.sequence()).condition();
        return loop(loop, loop.statement(), condition, statements.loopBody(loop.statement()), Statements.NOTHING);
    }

    Statement doWhile(DoWhileContext loop) {
        Statement body = statements.loopBody(loop.statement());
        Condition test = function.probes.laterTest(
                Compilation.at(loop.sequence()),
                expressions.operand(loop.sequence()).condition());
        return Loop.doWhile(body, test, Compilation.at(loop), mode);
    }

    Statement forLoop(ForContext loop) {
        Statement start = loop.declaration() != null
                ? new DeclarationLowering(function).locals(loop.declaration())
                : effect(loop.init);
        Condition condition = loop.condition == null
                ? Conditions.ALWAYS
                : expressions.operand(loop.condition).condition();
        Statement step = effect(loop.step);
        Statement passes = loop(loop, loop.statement(), condition, statements.loopBody(loop.statement()), step);
        return statements.leave(loop, Statements.sequence(start, passes));
    }

    private Loop loop(StatementContext whole, StatementContext body, Condition test, Statement pass, Statement step) {
        int position = Compilation.at(whole);
        return Loop.of(test, pass, function.probes.betweenPasses(position, Compilation.at(body), step), position, mode);
    }

    private Statement effect(@Nullable SequenceContext sequence) {
        return sequence == null ? Statements.NOTHING : expressions.effect(sequence);
    }

    Statement foreach(ForeachContext loop) {
        int mark = slots.mark();
        List<Statement> steps = new ArrayList<>();
        LateOperand given = new LateOperand(expressions.operand(loop.expression()));
        Expression container = given.value();
        if (!given.isLocal()) {
            int slot = slots.reserve();
            steps.add(Statements.store(slot, container));
            container = new ReadLocal(slot);
        }
        int cursor = slots.reserve();
        steps.add(Statements.store(cursor, new NewCursor()));
        List<Statement> pass = new ArrayList<>();
        List<NameContext> names = loop.name();
        int key = names.size() == 1 ? ForeachNodes.NO_SLOT : variable(names.get(0), steps, pass);
        int value = variable(names.get(names.size() - 1), steps, pass);
        pass.add(statements.loopBody(loop.statement()));
        Condition advance = new Advance(container, cursor, key, value, Compilation.at(loop.expression()));
        steps.add(loop(loop, loop.statement(), advance, Statements.sequence(pass), Statements.NOTHING));
        slots.freeScopesFrom(Compilation.at(loop));
        slots.release(mark);
        return Statements.sequence(steps);
    }

    /** Gives the slot that receives a loop variable's values. */
    private int variable(NameContext name, List<Statement> start, List<Statement> pass) {
        Variable variable = function.allocate(name.start);
        if (!variable.shared) {
            return variable.slot;
        }
        int received = slots.reserve();
        start.add(variable.initialize(Expressions.NULL));
        pass.add(new Discard(variable.write(new ReadLocal(received))));
        return received;
    }
}
