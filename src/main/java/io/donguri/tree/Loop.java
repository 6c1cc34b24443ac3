package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Run;
import org.jspecify.annotations.Nullable;

/**
 * Every loop of both languages. All of its state is in the frame, so a loop that gets hot while it runs hands over to
 * its frozen form between two passes. That form comes back after each <em>slice</em> of passes: so HotSpot compiles it
 * as a method that is called often, which gives better code sooner than replacing it on the stack.
 *
 * @param step runs after each pass, also after {@code continue}; it may break
 * @param heat null if it is never frozen by itself
 */
public record Loop(
        Condition condition,
        Statement body,
        Statement step,
        int position,
        @Nullable Heat heat) implements Statement {
    public static Loop of(Condition condition, Statement body, Statement step, int position, FreezeMode mode) {
        return new Loop(condition, body, step, position, Heat.of(mode));
    }

    public static Loop doWhile(Statement body, Condition condition, int position, FreezeMode mode) {
        Statement step = new Statements.If(condition, Statements.NOTHING, Statements.BREAK);
        return of(Conditions.ALWAYS, body, step, position, mode);
    }

    @Override
    public @Nullable Object execute(Frame frame) {
        while (true) {
            Stretch frozen = heat == null ? null : heat.warm(this, frame);
            if (heat != null && frozen != null) {
                Object outcome = frozen.run(frame, heat.nextSlice());
                if (outcome != Jump.END_OF_SLICE) {
                    return Stretch.completion(outcome);
                }
                continue;
            }
            if (!condition.test(frame)) {
                return null;
            }
            Object completion = body.execute(frame);
            if (completion == null || completion == Jump.CONTINUE) {
                completion = step.execute(frame);
            }
            if (completion != null) {
                return completion == Jump.BREAK ? null : completion;
            }
            countPass(frame, position);
            if (frame.run.wantsLocalsAt(frame.depth)) {
                frame.position = position;
                Run.weighLocals(frame, null);
            }
        }
    }

    @Inline
    public static void countPass(Frame frame, int position) {
        if (frame.run.isOutOfFuel()) {
            frame.position = position;
            frame.run.poll();
        }
    }

    /** The end of a pass, where the loop around it has been taken apart. */
    public record EndOfPass(int position) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            countPass(frame, position);
            return null;
        }
    }
}
