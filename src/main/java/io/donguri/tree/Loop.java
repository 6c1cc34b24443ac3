package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import org.jspecify.annotations.Nullable;

/**
 * Every loop of both languages. All of its state is in the frame, so a loop that gets hot while it runs hands over to
 * its frozen form between two passes.
 *
 * @param step runs after each pass, also after {@code continue}; it may break
 * @param heat null in the frozen form
 * @param slice the passes after which it returns to {@code Sliced}, or 0
 */
public record Loop(
        Condition condition,
        Statement body,
        Statement step,
        int position,
        @Nullable Heat heat,
        int slice) implements Statement {

    public static Loop of(Condition condition, Statement body, Statement step, int position, FreezeMode mode) {
        return new Loop(condition, body, step, position, Heat.of(mode), 0);
    }

    public static Loop doWhile(Statement body, Condition condition, int position, FreezeMode mode) {
        Statement step = new Statements.If(condition, Statements.NOTHING, Statements.BREAK);
        return of(Conditions.ALWAYS, body, step, position, mode);
    }

    @Override
    public @Nullable Object execute(Frame frame) {
        int passesLeft = slice;
        while (true) {
            if (heat != null) {
                Statement frozen = heat.warm(this);
                if (frozen != null) {
                    return frozen.execute(frame);
                }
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
            if (--frame.run.fuel < 0) {
                frame.position = position;
                frame.run.poll();
            }
            if (slice != 0 && --passesLeft == 0) {
                return Jump.END_OF_SLICE;
            }
        }
    }

    @Override
    public Loop frozenForm() {
        return new Loop(condition, body, step, position, null, slice);
    }
}
