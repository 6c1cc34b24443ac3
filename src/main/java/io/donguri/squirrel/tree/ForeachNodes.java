package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Site;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Cursor;
import io.donguri.squirrel.value.Generator;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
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

    private static final int ARRAY = 1;
    private static final int STRING = 2;

    private static final int TABLE = 4;
    private static final int GENERATOR = 8;

    private ForeachNodes() {}

    public record NewCursor() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return new Cursor();
        }
    }

    /** The condition of a {@code foreach}: stores the next key and value, if there are any. */
    public record Advance(Expression container, int cursorSlot, int keySlot, int valueSlot, int position, Site site)
            implements Condition, UsesSlots {
        public Advance(Expression container, int cursorSlot, int keySlot, int valueSlot, int position) {
            this(container, cursorSlot, keySlot, valueSlot, position, new Site());
        }

        @Override
        public int[] usedSlots() {
            return new int[] {cursorSlot};
        }

        @Override
        public int[] writtenSlots() {
            return new int[] {keySlot, valueSlot};
        }

        @Override
        public boolean test(Frame frame) {
            Object object = container.eval(frame);
            Cursor cursor = (Cursor) frame.slots[cursorSlot];
            int index = cursor.position;
            if (site.mayMeet(ARRAY) && object instanceof ScriptArray array) {
                site.meet(ARRAY);
                if (index >= array.size) {
                    return false;
                }
                Object element = array.items[index];
                if (!(element instanceof WeakRef)) {
                    cursor.position = index + 1;
                    store(frame, (long) index, element);
                    return true;
                }
            }
            if (site.mayMeet(STRING) && object instanceof String text) {
                site.meet(STRING);
                if (index >= text.length()) {
                    return false;
                }
                cursor.position = index + 1;
                store(
                        frame,
                        (long) index,
                        ((Closure) frame.function).home.build.profile().codeOf(text.charAt(index)));
                return true;
            }
            if (site.mayMeet(TABLE) && object instanceof Table table && !(table instanceof Root)) {
                site.meet(TABLE);
                int found = table.next(index);
                if (found < 0) {
                    return false;
                }
                Object value = table.valueAt(found);
                if (!(value instanceof WeakRef)) {
                    cursor.position = found + 1;
                    store(frame, keySlot == NO_SLOT ? value : table.keyAt(found), value);
                    return true;
                }
            }
            if (site.mayMeet(GENERATOR) && object instanceof Generator generator) {
                site.meet(GENERATOR);
                if (generator.isDead()) {
                    return false;
                }
                frame.position = position;
                Object yielded = generator.resume(frame);
                if (generator.isDead()) {
                    return false;
                }
                cursor.position = index + 1;
                store(frame, (long) index, yielded);
                return true;
            }
            site.meetOther();
            frame.position = position;
            if (!cursor.advance(frame, object)) {
                return false;
            }
            store(frame, cursor.key, cursor.value);
            return true;
        }

        private void store(Frame frame, Object key, Object value) {
            if (keySlot != NO_SLOT) {
                frame.slots[keySlot] = key;
            }
            frame.slots[valueSlot] = value;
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
            if (source.isDead()) {
                return false;
            }
            int index = cursor.position;
            cursor.position = index + 1;
            if (keySlot != NO_SLOT) {
                frame.slots[keySlot] = (long) index;
            }
            frame.slots[valueSlot] = value;
            return true;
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
