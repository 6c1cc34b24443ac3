package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.PlainObject;
import io.donguri.tjs2.value.Update;
import io.donguri.tjs2.value.Values;
import io.donguri.tree.Expression;
import io.donguri.tree.Node;

/** The nodes of {@code target[key]}. An array's element is handled in place. */
public final class IndexNodes {
    private IndexNodes() {}

    public record ReadIndex(Expression target, Expression key, int position) implements Expression {
        @Override
        public boolean onlyUnboxes(Node child) {
            return child == key;
        }

        @Override
        public Object eval(Frame frame) {
            Object receiver = target.eval(frame);
            Object index = key.eval(frame);
            if (receiver instanceof ArrayObject array && index instanceof Long boxed) {
                ValueList list = array.list;
                int at = boxed.intValue();
                if (at >= 0 && at < list.size) {
                    Object item = list.items[at];
                    if (!(item instanceof Bound)) {
                        return item;
                    }
                }
            }
            frame.position = position;
            return CacheMisses.readIndex(frame, receiver, index);
        }
    }

    /** {@code #target[key]}, which needs no string of one character. */
    public record ReadCharacterCode(Expression target, Expression key, int position) implements Expression {
        @Override
        public boolean onlyUnboxes(Node child) {
            return child == key;
        }

        @Override
        public Object eval(Frame frame) {
            Object receiver = target.eval(frame);
            Object index = key.eval(frame);
            if (receiver instanceof String text && index instanceof Long boxed) {
                int at = boxed.intValue();
                if (at >= 0 && at < text.length()) {
                    return (long) text.charAt(at);
                }
            }
            frame.position = position;
            return Unary.CHARACTER_CODE.apply(frame, Members.get(frame, receiver, index));
        }
    }

    public record WriteIndex(Expression value, Expression target, Expression key, int position) implements Expression {
        @Override
        public boolean onlyUnboxes(Node child) {
            return child == key;
        }

        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            Object receiver = target.eval(frame);
            Object index = key.eval(frame);
            if (receiver instanceof ArrayObject array && index instanceof Long boxed) {
                ValueList list = array.list;
                int at = boxed.intValue();
                if (at >= 0 && at < list.size && !(list.items[at] instanceof Bound)) {
                    list.items[at] = result;
                    return result;
                }
                if (at == list.size && array.isValid()) {
                    frame.position = position;
                    list.add(frame.run, result);
                    return result;
                }
            }
            frame.position = position;
            CacheMisses.writeIndex(frame, receiver, index, result);
            return result;
        }
    }

    public record UpdateIndex(Expression operand, Expression target, Expression key, Update update, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object right = operand.eval(frame);
            Object receiver = target.eval(frame);
            Object index = key.eval(frame);
            Object[] values = Values.NO_ARGUMENTS;
            int at = -1;
            if (receiver instanceof ArrayObject array && index instanceof Long boxed) {
                values = array.list.items;
                at = boxed.intValue() < array.list.size ? boxed.intValue() : -1;
            } else if (receiver instanceof PlainObject object && index instanceof String name) {
                frame.run.scan(name);
                values = object.values;
                at = object.shape().indexOf(name);
            }
            Object result = at < 0 ? null : MemberNodes.tryUpdateAt(frame, values, at, update, right, position);
            if (result != null) {
                return result;
            }
            frame.position = position;
            return Members.update(frame, receiver, index, update, right);
        }
    }
}
