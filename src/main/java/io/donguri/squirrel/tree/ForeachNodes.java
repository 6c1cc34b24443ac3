package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.squirrel.value.Cursor;
import io.donguri.squirrel.value.Generator;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.WeakRef;
import io.donguri.tree.Condition;
import io.donguri.tree.Conditions;
import io.donguri.tree.Expression;
import io.donguri.tree.UsesSlots;
import java.util.List;

/** The parts of {@code foreach}. */
public final class ForeachNodes {
    /** In place of a slot: nothing is to be stored. */
    public static final int NO_SLOT = -1;

    private ForeachNodes() {}

    public record NewCursor() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return new Cursor();
        }
    }

    /** The condition of a {@code foreach}: stores the next key and value, if there are any. */
    public record Advance(Expression container, int cursorSlot, int keySlot, int valueSlot, int position)
            implements Condition, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {cursorSlot, keySlot, valueSlot};
        }

        @Override
        public boolean test(Frame frame) {
            Object object = container.eval(frame);
            Cursor cursor = (Cursor) frame.slots[cursorSlot];
            if (object instanceof ScriptArray array) {
                int index = cursor.position;
                if (index >= array.size) {
                    return false;
                }
                Object element = array.items[index];
                if (!(element instanceof WeakRef)) {
                    cursor.position = index + 1;
                    if (keySlot != NO_SLOT) {
                        frame.slots[keySlot] = (long) index;
                    }
                    frame.slots[valueSlot] = element;
                    return true;
                }
            }
            frame.position = position;
            return cursor.advance(frame, object) && cursor.store(frame.slots, keySlot, valueSlot);
        }

        /** The same test with the resuming of a generator spelled out, so that it can pause. */
        Condition withExplicitResume() {
            Expression next = new CallNodes.Resume(container, false, position);
            return Conditions.any(List.of(
                    new Conditions.And(
                            new IsLiveGenerator(container),
                            new Received(container, next, cursorSlot, keySlot, valueSlot)),
                    new Plainly(this)));
        }
    }

    public record IsLiveGenerator(Expression value) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return value.eval(frame) instanceof Generator generator && !generator.isDead();
        }
    }

    public record Received(Expression generator, Expression yielded, int cursorSlot, int keySlot, int valueSlot)
            implements Condition, UsesSlots {
        @Override
        public int[] usedSlots() {
            return new int[] {cursorSlot, keySlot, valueSlot};
        }

        @Override
        public boolean test(Frame frame) {
            Generator source = (Generator) generator.eval(frame);
            Object value = yielded.eval(frame);
            Cursor cursor = (Cursor) frame.slots[cursorSlot];
            return cursor.received(source, value) && cursor.store(frame.slots, keySlot, valueSlot);
        }
    }

    /** Marks a condition as one that will not need to pause, whatever it holds. */
    public record Plainly(Condition condition) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return condition.test(frame);
        }
    }
}
