package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Site;
import io.donguri.runtime.value.NumberCell;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Instance;
import io.donguri.tjs2.value.Names;
import io.donguri.tjs2.value.PlainObject;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Update;
import io.donguri.tree.Expression;

/**
 * The nodes of {@code this}, {@code global} and bare names that are no locals. A name has one cache for {@code this}
 * and one for the globals behind it.
 */
public final class NameNodes {
    private NameNodes() {}

    public record This() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return frame.self instanceof Instance ? frame.self : ((TjsObject) frame.self).asThis();
        }
    }

    public record GlobalObject() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return ((FunctionObject) frame.function).global;
        }
    }

    public record ReadName(SlotCache own, SlotCache global, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            int cells = own.cells;
            if (NumberCell.areOfOneKind(cells)) {
                Object stored = QuickMembers.storedForName(frame, own, global);
                if (stored != null && NumberCell.fits(cells, stored)) {
                    return NumberCell.read(cells, stored);
                }
            } else if (cells == NumberCell.MIXED) {
                Object value = NumberCell.plainValue(QuickMembers.storedForName(frame, own, global));
                if (value != null) {
                    return value;
                }
            } else {
                Object value = QuickMembers.value(frame.self, own);
                if (value == null && own.mayMeet(QuickMembers.GLOBAL)) {
                    value = QuickMembers.plain(QuickMembers.behind(frame.function, frame.self, own, global));
                }
                if (value != null) {
                    return value;
                }
            }
            if (own.mayMeet(Site.LEARNING)) {
                own.learnCells(QuickMembers.storedForName(frame, own, global));
            }
            if (own.mayMeet(MemberNodes.GETTER)) {
                FunctionObject getter =
                        QuickMembers.getterIn(frame.run, frame.depth, QuickMembers.stored(frame.self, own));
                if (getter != null) {
                    own.meet(MemberNodes.GETTER);
                    frame.position = position;
                    return Dispatch.get(frame, getter, frame.self);
                }
            }
            own.meetOther();
            frame.position = position;
            return CacheMisses.readName(frame, own, global);
        }
    }

    public record WriteName(Expression value, SlotCache own, SlotCache global, boolean computes, int position)
            implements Expression {
        public WriteName(Expression value, SlotCache own, SlotCache global, int position) {
            this(value, own, global, value instanceof OperatorNodes.Binary, position);
        }

        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            if (MemberNodes.tryWrite(frame.self, own, result, computes)
                    || (own.mayMeet(QuickMembers.GLOBAL)
                            && MemberNodes.tryWrite(
                                    QuickMembers.globalFor(frame.function, frame.self, own),
                                    global,
                                    result,
                                    computes))) {
                return result;
            }
            own.meetOther();
            frame.position = position;
            Names.set(frame, own.name, result, TjsObject.Write.EXISTING);
            return result;
        }
    }

    public record UpdateName(Expression operand, SlotCache own, SlotCache global, Update update, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object right = operand.eval(frame);
            int cells = own.cells;
            int index = MemberNodes.updatable(frame.self, own, cells, right);
            if (index >= 0) {
                return MemberNodes.update(frame, own, (PlainObject) frame.self, index, cells, update, right, position);
            }
            PlainObject globals =
                    own.mayMeet(QuickMembers.GLOBAL) ? QuickMembers.globalFor(frame.function, frame.self, own) : null;
            if (globals != null) {
                cells = global.cells;
                index = MemberNodes.updatable(globals, global, cells, right);
                if (index >= 0) {
                    return MemberNodes.update(frame, global, globals, index, cells, update, right, position);
                }
            }
            own.meetOther();
            frame.position = position;
            return Names.update(frame, own.name, update, right);
        }
    }

    /** Makes a member of {@code this}: a declaration outside all functions, or {@code &name = value}. */
    public record DefineName(Expression value, SlotCache name, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            frame.position = position;
            CacheMisses.define(frame, name, result);
            return result;
        }
    }
}
