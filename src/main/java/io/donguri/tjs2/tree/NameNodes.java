package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.SlotCache;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Instance;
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
            TjsObject self = (TjsObject) frame.self;
            int index = SlotCache.find(own, self);
            if (index >= 0) {
                Object stored = self.values[index];
                if (!(stored instanceof Bound)) {
                    return stored;
                }
            }
            frame.position = position;
            return CacheMisses.readName(frame, self, index, global);
        }
    }

    public record WriteName(Expression value, SlotCache own, SlotCache global, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            if (!MemberNodes.tryWrite(frame.self, own, result)) {
                frame.position = position;
                CacheMisses.writeName(frame, own, global, result);
            }
            return result;
        }
    }

    public record UpdateName(Expression operand, SlotCache own, SlotCache global, Update update, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object right = operand.eval(frame);
            Object result = MemberNodes.tryUpdate(frame, frame.self, own, update, right, position);
            if (result != null) {
                return result;
            }
            frame.position = position;
            return CacheMisses.updateName(frame, own, global, update, right);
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
