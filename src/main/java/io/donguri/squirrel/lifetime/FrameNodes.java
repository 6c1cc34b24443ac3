package io.donguri.squirrel.lifetime;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.squirrel.tree.Enclosing;
import io.donguri.squirrel.value.Cursor;
import io.donguri.squirrel.value.Driver;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Jump;
import io.donguri.tree.Statement;
import io.donguri.tree.UsesSlots;
import org.jspecify.annotations.Nullable;

/** The nodes that count the references in frames. */
public final class FrameNodes {
    private FrameNodes() {}

    /**
     * The root of a function's statements. It stays plain, and its body is frozen with all slots in the frame.
     *
     * @param isGenerator whether the frame is counted before it first runs, as part of its generator
     */
    public record Activation(Statement body, int arguments, int variables, int slotCount, boolean isGenerator)
            implements Enclosing {

        @Override
        public @Nullable Object execute(Frame frame) {
            boolean begins = !isGenerator && frame.pause == 0;
            if (begins) {
                Frames.enter(frame, arguments);
            }
            boolean waits = false;
            try {
                if (begins) {
                    Counts.of(frame).settle(frame);
                }
                Object completion = body.execute(frame);
                waits = frame.pause != 0 && !Driver.drops(frame);
                return completion;
            } finally {
                if (!waits) {
                    Frames.leave(frame, variables, slotCount);
                }
            }
        }
    }

    /** Starts each pass of a loop, so that lost references do not pile up. */
    public record Settle() implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Counts.of(frame).settle(frame);
            return null;
        }
    }

    /** Empties some slots after a statement. A return or an error leaves that to the function or to the {@code catch}. */
    public record Scoped(Statement body, int first, int end) implements Enclosing {
        @Override
        public @Nullable Object execute(Frame frame) {
            Object completion = body.execute(frame);
            if (completion == null || completion instanceof Jump) {
                Frames.clear(frame, first, end);
            }
            return completion;
        }
    }

    /** Empties a temporary after an expression. */
    public record ScopedValue(Expression value, int slot) implements Expression, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {slot};
        }

        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            Frames.letGo(frame, slot);
            return result;
        }
    }

    public record ScopedTest(Condition condition, int slot) implements Condition, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {slot};
        }

        @Override
        public boolean test(Frame frame) {
            boolean answer = condition.test(frame);
            Frames.letGo(frame, slot);
            return answer;
        }
    }

    /** Gives the value that is about to be written to the slot, and counts it in place of what is there. */
    public record Replacing(Expression value, int slot) implements Expression, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {slot};
        }

        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            Counts.retain(frame, result);
            Frames.letGo(frame, slot);
            return result;
        }
    }

    /** Keeps an operand alive in a temporary, until its operator is done. */
    public record Hold(Expression value, int slot, boolean amongMany) implements Expression, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {slot};
        }

        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            if (result instanceof ScriptObject object) {
                if (amongMany) {
                    Frames.holdAmongMany(frame, slot, object);
                } else {
                    Counts.of(frame).retainObject(object);
                    // A foreach evaluates its operands again.
                    Frames.letGo(frame, slot);
                    frame.slots[slot] = object;
                }
            }
            return result;
        }
    }

    /** Counts what a {@code foreach} or a {@code catch} has left in an inbox, as the value of a variable. */
    public record Receive(int inbox, int slot) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Frames.receive(frame, inbox, slot);
            return null;
        }
    }

    /** The key that a {@code foreach} will pass to {@code _nexti}. */
    public record CursorKey(int cursorSlot) implements Expression, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {cursorSlot};
        }

        @Override
        public Object eval(Frame frame) {
            return ((Cursor) frame.slots[cursorSlot]).key;
        }
    }

    /** Starts a {@code catch}: empties the slots of the code that failed. */
    public record Unwind(int firstVariable, int variables, int firstTemporary) implements Statement {
        @Override
        public @Nullable Object execute(Frame frame) {
            Frames.unwind(frame, firstVariable, variables, firstTemporary);
            return null;
        }
    }
}
