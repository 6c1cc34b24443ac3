package io.donguri.squirrel.lifetime;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.Assignments.Write;
import io.donguri.squirrel.value.CountedCell;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.tree.Expression;

/** The nodes that change an object and count its references. Their operands are held, and so are counted already. */
public final class StoreNodes {
    private StoreNodes() {}

    public record CountedSetField(Expression target, SlotCache member, Expression value, Write write, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object result = value.eval(frame);
            if (object instanceof SlotMap map) {
                int index = SlotCache.find(member, map);
                if (index >= 0) {
                    Stores.replace(frame, map.values, index, result);
                    return result;
                }
            }
            frame.position = position;
            Stores.set(frame, object, member.name, result, write);
            return result;
        }
    }

    public record CountedSetIndex(Expression target, Expression key, Expression value, Write write, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object k = key.eval(frame);
            Object result = value.eval(frame);
            if (object instanceof ScriptArray array && k instanceof Long index && index >= 0 && index < array.size) {
                Stores.replace(frame, array.items, index.intValue(), result);
                return result;
            }
            frame.position = position;
            Stores.set(frame, object, k, result, write);
            return result;
        }
    }

    public record CountedCreateField(Expression target, SlotCache member, Expression value, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object result = value.eval(frame);
            frame.position = position;
            Stores.create(frame, object, member, result);
            return result;
        }
    }

    public record CountedCreateIndex(Expression target, Expression key, Expression value, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object k = key.eval(frame);
            Object result = value.eval(frame);
            frame.position = position;
            Stores.create(frame, object, k, result);
            return result;
        }
    }

    /** The operator that deletes a slot, or the {@code delegate} of 2.2. */
    public record CountedBinary(boolean deletes, Expression left, Expression right, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            frame.position = position;
            return deletes ? Stores.delete(frame, a, b) : Stores.delegate(frame, a, b);
        }
    }

    /** Gives a class that has just been changed. */
    public record ChangedClass(Expression type) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object changed = type.eval(frame);
            Stores.noteChange(frame, changed);
            return changed;
        }
    }

    public record NewCountedCell(Expression value) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object initial = value.eval(frame);
            return new CountedCell(initial);
        }
    }

    public record ReadCountedCell(Expression cell) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return ((CountedCell) cell.eval(frame)).value;
        }
    }

    public record WriteCountedCell(Expression value, Expression cell) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            CountedCell holder = (CountedCell) cell.eval(frame);
            Object old = holder.value;
            Counts.retain(frame, result);
            holder.value = result;
            Counts.release(frame, old);
            return result;
        }
    }
}
