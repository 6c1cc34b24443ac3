package io.donguri.tree.freeze;

import io.donguri.tree.Condition;
import io.donguri.tree.Jump;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.Statement;
import io.donguri.tree.Statements;
import io.donguri.tree.Statements.Absorb;
import io.donguri.tree.Statements.If;
import io.donguri.tree.Statements.Try;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A point at which frozen code can give up, and leave the rest to the plain tree: the start of a statement or of a test.
 * It knows which register holds each local there, and what remains to be run.
 */
@SuppressWarnings("ReferenceEquality") // Equal nodes are still different places in the tree.
final class Checkpoint {
    /** What encloses a statement, innermost first. */
    static final class Context {
        final Statement parent;

        /** The parent's part that is running. */
        final Role part;

        final @Nullable Context outer;

        Context(Statement parent, Role part, @Nullable Context outer) {
            this.parent = parent;
            this.part = part;
            this.outer = outer;
        }
    }

    enum Role {
        FIRST_OF_SEQUENCE,
        BODY_OF_ABSORB,
        BODY_OF_TRY,
        BODY_OF_LOOP,
        STEP_OF_LOOP
    }

    final Kind[] kinds;

    /** If this is for a local of a loop that was expected to stay a number: the loop, and the slot. */
    @Nullable
    Loop guardedLoop;

    int guardedSlot;

    /** If the step is half done: what is left of it, and the values that are passed for that. */
    private Progress.@Nullable Rest half;

    final List<Value> passed = new ArrayList<>();

    private final Statement next;
    private final @Nullable Context context;

    Checkpoint(Statement next, @Nullable Context context, Kind[] kinds) {
        this.next = next;
        this.context = context;
        this.kinds = kinds;
    }

    /** A point further on in the same step. */
    Checkpoint halfway(Progress.Rest left, Kind[] kindsThere) {
        Checkpoint later = new Checkpoint(next, context, kindsThere);
        later.half = left;
        left.collect(later.passed);
        return later;
    }

    /** * All that the frozen tree still had to do, as a plain one.
     *
     * @param root the loop that was frozen, if one was. Only its current pass remains: its caller runs the others.
     */
    Statement rest(@Nullable Loop root, List<Object> values) {
        Node step = half == null ? null : half.build(values.iterator());
        Statement rest;
        if (next instanceof Loop loop && (step != null || loop == root)) {
            Statement test =
                    new If(step == null ? loop.condition() : (Condition) step, Statements.NOTHING, Statements.BREAK);
            rest = goOn(Statements.sequence(test, loop.body()), new Context(loop, Role.BODY_OF_LOOP, null), root);
        } else if (next instanceof If branch && step != null) {
            rest = new If((Condition) step, branch.then(), branch.otherwise());
        } else {
            rest = step == null ? next : (Statement) step;
        }
        for (Context around = context; around != null; around = around.outer) {
            rest = goOn(rest, around, root);
        }
        return rest;
    }

    private static Statement goOn(Statement done, Context around, @Nullable Loop root) {
        if (around.parent instanceof Statements.Sequence sequence) {
            return Statements.sequence(done, sequence.second());
        } else if (around.parent instanceof Absorb absorb) {
            return new Absorb(absorb.jump(), done);
        } else if (around.parent instanceof Try attempt) {
            return new Try(done, attempt.slot(), attempt.handler());
        }
        Loop loop = (Loop) around.parent;
        Statement pass = around.part == Role.BODY_OF_LOOP
                ? Statements.sequence(new Absorb(Jump.CONTINUE, done), loop.step())
                : done;
        Statement others = loop == root ? new Statements.Complete(Jump.END_OF_SLICE) : loop;
        return new Absorb(Jump.BREAK, Statements.sequence(pass, new Loop.EndOfPass(loop.position()), others));
    }
}
