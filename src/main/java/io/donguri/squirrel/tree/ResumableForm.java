package io.donguri.squirrel.tree;

import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.tree.PauseNodes.Pause;
import io.donguri.squirrel.tree.PauseNodes.Reentrant;
import io.donguri.squirrel.tree.PauseNodes.Yield;
import io.donguri.squirrel.value.Driver;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.tree.Condition;
import io.donguri.tree.Conditions;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Loop;
import io.donguri.tree.NodeType;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Absorb;
import io.donguri.tree.Statements.If;
import io.donguri.tree.Statements.Sequence;
import io.donguri.tree.Statements.Try;
import java.util.function.Function;

/**
 * Derives from a function's tree the form that the {@link Driver} runs.
 *
 * <p>After the {@link Hoister} has made each pause a statement, this numbers the pauses and makes the branches above
 * them {@link Reentrant}. Running the tree again from its root then leads straight to the pause noted in the frame.
 * Statements with no pause in them stay as they are.
 */
public final class ResumableForm {
    /** A class and not a lambda, which would add to the time to a first result. */
    public record Maker(boolean exactLifetimes) implements Function<FunctionCode, Routine> {
        @Override
        public Routine apply(FunctionCode code) {
            return of(code, exactLifetimes);
        }
    }

    private final FreezeMode mode;
    private int pauseCount;

    private ResumableForm(FreezeMode mode) {
        this.mode = mode;
    }

    private static Routine of(FunctionCode code, boolean exactLifetimes) {
        FunctionBody plain = code.tree;
        Hoister hoister = new Hoister(plain.slotCount(), !code.outline.generator(), exactLifetimes, code.mode);
        Statement statement = new ResumableForm(code.mode).number(hoister.statement(plain.statement()));
        int slotCount = hoister.slotCount() + Driver.EXTRA_SLOTS;
        return new Routine(
                new FunctionBody(statement, plain.parameterCount(), slotCount, Nil.NULL),
                code.mode,
                code.locals,
                code.statementStarts);
    }

    private Statement number(Statement statement) {
        int before = pauseCount;
        Statement numbered = rebuild(statement);
        return pauseCount == before ? statement : numbered;
    }

    private Statement rebuild(Statement statement) {
        if (statement instanceof Pause pause) {
            return new Pause(++pauseCount, pause.request(), pause.slot());
        } else if (statement instanceof Yield stop) {
            return new Yield(++pauseCount, stop.value());
        } else if (statement instanceof Absorb absorb) {
            return new Absorb(absorb.jump(), number(absorb.body()));
        } else if (statement instanceof Enclosing) {
            return (Statement) NodeType.withChildren(statement, body -> number((Statement) body));
        } else if (statement instanceof Try attempt) {
            return new Try(number(attempt.body()), attempt.slot(), attempt.handler());
        } else if (statement instanceof If branch) {
            Statement then = number(branch.then());
            Condition condition = new Reentrant(branch.condition(), pauseCount);
            return new If(condition, then, number(branch.otherwise()));
        } else if (statement instanceof Sequence sequence) {
            return inOrder(sequence.first(), sequence.second());
        } else if (statement instanceof Loop loop) {
            Sequence pass = inOrder(loop.body(), loop.step());
            Condition condition = new Reentrant(loop.condition(), Integer.MAX_VALUE);
            return Loop.of(condition, pass.first(), pass.second(), loop.position(), mode);
        }
        return statement;
    }

    /** On the way back to a pause in the second statement, the first is skipped. */
    private Sequence inOrder(Statement first, Statement second) {
        Statement numberedFirst = number(first);
        int last = pauseCount;
        Statement numberedSecond = number(second);
        if (pauseCount > last) {
            numberedFirst = new If(new Reentrant(Conditions.ALWAYS, last), numberedFirst, Statements.NOTHING);
        }
        return new Sequence(numberedFirst, numberedSecond);
    }
}
