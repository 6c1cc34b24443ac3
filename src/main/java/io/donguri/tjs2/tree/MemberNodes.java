package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.PlainObject;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Update;
import io.donguri.tree.Expression;
import org.jspecify.annotations.Nullable;

/** The nodes of {@code target.name}. A value to store is evaluated before its target. */
public final class MemberNodes {
    private MemberNodes() {}

    /** Overwrites a member that exists and holds a plain value. */
    @Inline
    public static boolean tryWrite(Object target, SlotCache name, Object value) {
        if (target instanceof PlainObject object) {
            int index = SlotCache.find(name, object);
            if (index >= 0 && !(object.values[index] instanceof Bound)) {
                object.values[index] = value;
                return true;
            }
        }
        return false;
    }

    /** Updates a member if it and the operand are numbers; otherwise gives null. */
    @Inline
    public static @Nullable Object tryUpdate(
            Frame frame, Object target, SlotCache name, Update update, Object operand, int position) {
        if (target instanceof PlainObject object) {
            int index = SlotCache.find(name, object);
            if (index >= 0) {
                return tryUpdateAt(frame, object.values, index, update, operand, position);
            }
        }
        return null;
    }

    @Inline
    public static @Nullable Object tryUpdateAt(
            Frame frame, Object[] values, int index, Update update, Object operand, int position) {
        Object old = values[index];
        if (!(old instanceof Number && operand instanceof Number)) {
            return null;
        }
        Object result = OperatorNodes.compute(frame, update, old, operand, position);
        values[index] = result;
        return result;
    }

    /** Reads any member but {@code length}. An array's {@code count} needs no call of its getter. */
    public record ReadMember(Expression target, SlotCache name, boolean isCount, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object receiver = target.eval(frame);
            if (isCount && receiver instanceof ArrayObject array && array.hasPlainCount) {
                return (long) array.list.size;
            }
            if (receiver instanceof TjsObject object) {
                int index = SlotCache.find(name, object);
                if (index >= 0) {
                    Object stored = object.values[index];
                    if (!(stored instanceof Bound)) {
                        return stored;
                    }
                }
            }
            frame.position = position;
            return CacheMisses.readMember(frame, receiver, name);
        }
    }

    /** {@code target.length}, which is mostly that of a string or an array. */
    public record ReadLength(Expression target, SlotCache name, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object receiver = target.eval(frame);
            if (receiver instanceof String text) {
                return (long) text.length();
            }
            if (receiver instanceof Rope rope) {
                return (long) rope.length();
            }
            if (receiver instanceof ArrayObject array && array.hasPlainCount) {
                return (long) array.list.size;
            }
            frame.position = position;
            return CacheMisses.readMember(frame, receiver, name);
        }
    }

    public record WriteMember(Expression value, Expression target, SlotCache name, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            Object receiver = target.eval(frame);
            if (!tryWrite(receiver, name, result)) {
                frame.position = position;
                CacheMisses.writeMember(frame, receiver, name, result);
            }
            return result;
        }
    }

    public record UpdateMember(Expression operand, Expression target, SlotCache name, Update update, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object right = operand.eval(frame);
            Object receiver = target.eval(frame);
            Object result = tryUpdate(frame, receiver, name, update, right, position);
            if (result != null) {
                return result;
            }
            frame.position = position;
            return Members.update(frame, receiver, name.name, update, right);
        }
    }
}
