package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.Ordering;
import io.donguri.squirrel.value.Relations;
import io.donguri.squirrel.value.Values;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Numeric;

/** Operators that give a bool. */
public final class ConditionNodes {
    private ConditionNodes() {}

    public record IsTrue(Expression operand) implements Condition, Numeric {
        @Override
        public boolean test(Frame frame) {
            return Values.isTrue(operand.eval(frame));
        }
    }

    public record IsNull(Expression operand) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return operand.eval(frame) == Nil.NULL;
        }
    }

    public record Equal(Expression left, Expression right, boolean floatsByBits) implements Condition, Numeric {
        @Override
        public boolean test(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (a instanceof Long x && b instanceof Long y) {
                return x.longValue() == y.longValue();
            }
            frame.run.scan(a);
            if (a instanceof String text && b instanceof String) {
                return text.equals(b);
            }
            return Relations.equal(a, b, floatsByBits);
        }
    }

    public record Compare(Ordering ordering, Expression left, Expression right, int position)
            implements Condition, Numeric {
        @Override
        public boolean test(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (a instanceof Long x && b instanceof Long y) {
                return ordering.holds(x, y);
            }
            if (a instanceof Number x && b instanceof Number y) {

                boolean bothFloats = a instanceof Double && b instanceof Double;
                return ordering.holds(Relations.compareFloats(x.doubleValue(), y.doubleValue(), bothFloats), 0);
            }
            frame.position = position;
            return ordering.holds(Relations.compare(frame, a, b), 0);
        }
    }

    public record In(Expression key, Expression container, int position) implements Condition {
        @Override
        public boolean test(Frame frame) {
            Object k = key.eval(frame);
            Object target = container.eval(frame);
            frame.position = position;
            return Lookups.contains(frame, k, target);
        }
    }

    public record InstanceOf(Expression value, Expression type, int position) implements Condition {
        @Override
        public boolean test(Frame frame) {
            Object a = value.eval(frame);
            Object b = type.eval(frame);
            frame.position = position;
            return Relations.isInstance(frame, a, b);
        }
    }
}
