package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Site;
import io.donguri.runtime.value.Rope;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Bound;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.PlainObject;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.Update;
import io.donguri.tree.Expression;

/** The nodes of {@code target[key]}. */
public final class IndexNodes {
    private static final int ELEMENT = 1;
    private static final int ENTRY = 2;
    private static final int CHARACTER = 4;
    private static final int APPENDED = 8;

    private IndexNodes() {}

    public record ReadIndex(Expression target, Expression key, int position, Site site) implements Expression {
        public ReadIndex(Expression target, Expression key, int position) {
            this(target, key, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object receiver = target.eval(frame);
            Object index = key.eval(frame);
            if (site.mayMeet(ELEMENT) && receiver instanceof ArrayObject array && index instanceof Long at) {
                Object item = QuickMembers.element(array, at);
                if (item != null) {
                    site.meet(ELEMENT);
                    return item;
                }
            }
            if (site.mayMeet(ENTRY) && receiver instanceof Dictionary dictionary && index instanceof String name) {
                Object value = QuickMembers.entry(dictionary, name);
                if (value != null) {
                    site.meet(ENTRY);
                    return value;
                }
            }
            if (site.mayMeet(CHARACTER)
                    && receiver instanceof String text
                    && index instanceof Long at
                    && at >= 0
                    && at < text.length()) {
                site.meet(CHARACTER);
                return Sequences.character(text.charAt(at.intValue()));
            }
            site.meetOther();
            frame.position = position;
            return Members.get(frame, receiver, index);
        }
    }

    /** {@code #target[key]}, which needs no string of one character. */
    public record ReadCharacterCode(Expression target, Expression key, int position, Site site) implements Expression {
        public ReadCharacterCode(Expression target, Expression key, int position) {
            this(target, key, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object receiver = target.eval(frame);
            Object index = key.eval(frame);
            if (receiver instanceof String text && index instanceof Long at && at >= 0 && at < text.length()) {
                return (long) text.charAt(at.intValue());
            }
            site.meetOther();
            frame.position = position;
            return Unary.CHARACTER_CODE.apply(frame, Members.get(frame, receiver, index));
        }
    }

    public record WriteIndex(Expression value, Expression target, Expression key, int position, Site site)
            implements Expression {
        public WriteIndex(Expression value, Expression target, Expression key, int position) {
            this(value, target, key, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object result = value.eval(frame);
            Object receiver = target.eval(frame);
            Object index = key.eval(frame);
            frame.position = position;
            if (site.mayMeet(ELEMENT | APPENDED) && receiver instanceof ArrayObject array && index instanceof Long at) {
                if (site.mayMeet(ELEMENT) && QuickMembers.element(array, at) != null) {
                    site.meet(ELEMENT);
                    array.list.items[at.intValue()] = result;
                    return result;
                }
                if (site.mayMeet(APPENDED) && at.intValue() == array.list.size && array.isValid()) {
                    site.meet(APPENDED);
                    array.list.add(frame.run, result);
                    return result;
                }
            }
            if (site.mayMeet(ENTRY) && receiver instanceof Dictionary dictionary && index instanceof String name) {
                int at = QuickMembers.positionOf(dictionary, name);
                if (at >= 0 && !(dictionary.values[at] instanceof Bound)) {
                    site.meet(ENTRY);
                    dictionary.values[at] = result;
                    return result;
                }
            }
            site.meetOther();
            CacheMisses.writeIndex(frame, receiver, index, result);
            return result;
        }
    }

    public record UpdateIndex(
            Expression operand, Expression target, Expression key, Update update, int position, Site site)
            implements Expression {
        public UpdateIndex(Expression operand, Expression target, Expression key, Update update, int position) {
            this(operand, target, key, update, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object right = operand.eval(frame);
            Object receiver = target.eval(frame);
            Object index = key.eval(frame);
            if (site.mayMeet(ELEMENT)
                    && receiver instanceof ArrayObject array
                    && index instanceof Long at
                    && array.list.has(at)) {
                Object old = array.list.items[at.intValue()];
                if (arePrimitive(old, right)) {
                    site.meet(ELEMENT);
                    Object result = OperatorNodes.compute(frame, site, update, old, right, position);
                    array.list.items[at.intValue()] = result;
                    return result;
                }
            }
            if (site.mayMeet(ENTRY) && receiver instanceof PlainObject object && index instanceof String name) {
                int at = QuickMembers.positionOf(object, name);
                if (at >= 0 && arePrimitive(object.slotAt(at), right)) {
                    site.meet(ENTRY);
                    Object result = OperatorNodes.compute(frame, site, update, object.slotAt(at), right, position);
                    object.values[at] = result;
                    return result;
                }
            }
            site.meetOther();
            frame.position = position;
            return Members.update(frame, receiver, index, update, right);
        }

        private boolean arePrimitive(Object old, Object right) {
            return QuickMembers.isPrimitive(old) && (right instanceof Number || Rope.isString(right));
        }
    }
}
