package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.squirrel.value.Driver;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Statement;
import io.donguri.tree.UsesSlots;
import org.jspecify.annotations.Nullable;

/** The nodes with which resumable code stops, and finds its way back. Pauses are numbered from 1 in source order. */
public final class PauseNodes {
    private PauseNodes() {}

    /** Makes a call or resumes a generator, through the {@link Driver} if need be, and stores the result. */
    public record Pause(int number, Expression request, int slot) implements Statement, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {slot};
        }

        @Override
        public @Nullable Object execute(Frame frame) {
            Object result;
            if (frame.pause == 0) {
                result = request.eval(frame);
                if (result instanceof Frame || result == Driver.SUSPEND) {
                    frame.pause = number;
                    return result;
                }
            } else {
                frame.pause = 0;
                result = Driver.takeOutcome(frame);
            }
            frame.slots[slot] = result;
            return null;
        }
    }

    /** Returns from the function, but with a pause noted, which tells the generator that it is not finished. */
    public record Yield(int number, Expression value) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            if (frame.pause != 0) {
                frame.pause = 0;
                return null;
            }
            Object result = value.eval(frame);
            frame.pause = number;
            return result;
        }
    }

    /** The condition while the frame runs. On the way back to a pause: whether its number is at most {@code last}. */
    public record Reentrant(Condition condition, int last) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return frame.pause == 0 ? condition.test(frame) : frame.pause <= last;
        }
    }
}
