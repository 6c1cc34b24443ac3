package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Site;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.NumberCell;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.PlainObject;
import io.donguri.tjs2.value.Update;
import io.donguri.tree.Expression;
import org.jspecify.annotations.Nullable;

/** The nodes of {@code target.name}. A value to store is evaluated before its target. */
public final class MemberNodes {
    private static final int ARRAY = SlotCache.FIRST_FREE_CASE;
    private static final int STRING = ARRAY << 1;
    private static final int ABSENT = ARRAY << 2;

    public static final int GETTER = ARRAY << 3;

    private MemberNodes() {}

    /**
     * Overwrites a member that exists and holds a plain value.
     *
     * @param computes whether the value comes from arithmetic, and so is best kept in a {@link NumberCell}
     */
    @Inline
    public static boolean tryWrite(@Nullable Object target, SlotCache name, Object value, boolean computes) {
        if (target instanceof PlainObject object) {
            int index = SlotCache.locate(name, object);
            if (index >= 0 && !(object.values[index] instanceof Bound)) {
                if (computes) {
                    NumberCell.store(object, index, value);
                } else {
                    object.values[index] = value;
                }
                return true;
            }
        }
        return false;
    }

    /** The position of the target's member if {@link #update} can change it with this operand, or else -1. */
    @Inline
    public static int updatable(@Nullable Object target, SlotCache name, int cells, Object operand) {
        if (!(target instanceof PlainObject object && (operand instanceof Number || Rope.isString(operand)))) {
            return -1;
        }
        int index = SlotCache.locate(name, object);
        if (index < 0) {
            return -1;
        }
        Object stored = object.values[index];
        if (name.mayMeet(Site.LEARNING)) {
            name.learnCells(stored);
        }
        if (NumberCell.areOfOneKind(cells)) {
            return NumberCell.fits(cells, stored) ? index : -1;
        }
        return QuickMembers.isPrimitive(stored) || (cells == NumberCell.MIXED && stored instanceof NumberCell)
                ? index
                : -1;
    }

    @Inline
    public static Object update(
            Frame frame,
            Site site,
            PlainObject object,
            int index,
            int cells,
            Update update,
            Object operand,
            int position) {
        Object old =
                NumberCell.areOfOneKind(cells) ? NumberCell.read(cells, object.values[index]) : object.slotAt(index);
        Object result = OperatorNodes.compute(frame, site, update, old, operand, position);
        NumberCell.store(object, index, result);
        return result;
    }

    /** Reads any member but {@code length}. An array's {@code count} needs no call of its getter. */
    public record ReadMember(Expression target, SlotCache name, boolean isCount, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object receiver = target.eval(frame);
            if (isCount && name.mayMeet(ARRAY) && receiver instanceof ArrayObject array && array.hasPlainCount) {
                name.meet(ARRAY);
                return (long) array.list.size;
            }
            int cells = name.cells;
            if (NumberCell.areOfOneKind(cells)) {
                Object stored = QuickMembers.stored(receiver, name);
                if (stored != null && NumberCell.fits(cells, stored)) {
                    return NumberCell.read(cells, stored);
                }
            } else {
                Object value = cells == NumberCell.NONE
                        ? QuickMembers.value(receiver, name)
                        : NumberCell.plainValue(QuickMembers.stored(receiver, name));
                if (value != null) {
                    return value;
                }
            }
            if (name.mayMeet(Site.LEARNING)) {
                name.learnCells(QuickMembers.stored(receiver, name));
            }
            if (name.mayMeet(GETTER)) {
                FunctionObject getter =
                        QuickMembers.getterIn(frame.run, frame.depth, QuickMembers.stored(receiver, name));
                if (getter != null) {
                    name.meet(GETTER);
                    frame.position = position;
                    return Dispatch.get(frame, getter, receiver);
                }
            }
            if (name.mayMeet(ABSENT)
                    && receiver instanceof Dictionary dictionary
                    && dictionary.isOrdinary()
                    && SlotCache.isAbsent(name, dictionary)) {
                name.meet(ABSENT);
                return Nil.VOID;
            }
            name.meetOther();
            frame.position = position;
            return CacheMisses.readMember(frame, receiver, name);
        }
    }

    /** {@code target.length}, which is mostly that of a string or an array. */
    public record ReadLength(Expression target, SlotCache name, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object receiver = target.eval(frame);
            if (name.mayMeet(STRING) && Rope.isString(receiver)) {
                name.meet(STRING);
                return (long) Rope.lengthOf(receiver);
            }
            if (name.mayMeet(ARRAY) && receiver instanceof ArrayObject array && array.hasPlainCount) {
                name.meet(ARRAY);
                return (long) array.list.size;
            }
            name.meetOther();
            frame.position = position;
            return CacheMisses.readMember(frame, receiver, name);
        }
    }

    public record WriteMember(Expression value, Expression target, SlotCache name, boolean computes, int position)
            implements Expression {
        public WriteMember(Expression value, Expression target, SlotCache name, int position) {
            this(value, target, name, value instanceof OperatorNodes.Binary, position);
        }

        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            Object receiver = target.eval(frame);
            if (!tryWrite(receiver, name, result, computes)) {
                name.meetOther();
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
            int cells = name.cells;
            int index = updatable(receiver, name, cells, right);
            if (index >= 0) {
                return MemberNodes.update(frame, name, (PlainObject) receiver, index, cells, update, right, position);
            }
            name.meetOther();
            frame.position = position;
            return Members.update(frame, receiver, name.name, update, right);
        }
    }
}
