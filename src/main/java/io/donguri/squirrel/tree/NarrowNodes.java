package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.squirrel.value.ArithmeticOperator;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Ordering;
import io.donguri.squirrel.value.Relations;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Numeric;

/**
 * The operators on numbers in a build with 32-bit integers or floats. Lowering puts them in place of the usual nodes,
 * which therefore know of no build. An operation on two floats is exact as a double, and so is rounded only once.
 */
public final class NarrowNodes {
    private NarrowNodes() {}

    /** As {@link OperatorNodes.Arithmetic}. */
    public record NarrowArithmetic(
            ArithmeticOperator operator,
            Expression first,
            Expression second,
            boolean reversed,
            boolean narrowIntegers,
            boolean narrowFloats,
            int position)
            implements Expression, Numeric {
        @Override
        public Object eval(Frame frame) {
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            return reversed ? apply(frame, b, a) : apply(frame, a, b);
        }

        private Object apply(Frame frame, Object left, Object right) {
            frame.position = position;
            if (left instanceof Long x && right instanceof Long y) {
                long result = operator.onIntegers(x, y);
                return narrowIntegers ? (int) result : result;
            }
            if (left instanceof Number x && right instanceof Number y) {
                return narrowFloats
                        ? (float) operator.onFloats(x.floatValue(), y.floatValue())
                        : operator.onFloats(x.doubleValue(), y.doubleValue());
            }
            Object result = operator.onOthers(frame, left, right);
            // One of Java's big numbers may have taken part.
            return narrowFloats && result instanceof Double real ? (Object) (double) real.floatValue() : result;
        }
    }

    /** Cuts an integer to 32 bits, and leaves any other value. */
    public record Wrap(Expression operand) implements Expression, Numeric {
        @Override
        public Object eval(Frame frame) {
            Object value = operand.eval(frame);
            return value instanceof Long integer ? (Object) (long) integer.intValue() : value;
        }
    }

    /** As {@link ConditionNodes.Equal}, with 32-bit floats. */
    public record NarrowEqual(Expression left, Expression right, Build build) implements Condition, Numeric {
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
            return Relations.equal(build, a, b);
        }
    }

    /**
     * As {@link ConditionNodes.Compare}.
     *
     * @param subtracts whether integers are compared by their difference, which overflows
     */
    public record NarrowCompare(
            Ordering ordering, Expression left, Expression right, boolean subtracts, boolean narrowFloats, int position)
            implements Condition, Numeric {
        @Override
        public boolean test(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (a instanceof Long x && b instanceof Long y) {
                int difference = (int) (x - y);
                return subtracts ? ordering.holds(difference, 0) : ordering.holds(x, y);
            }
            if (narrowFloats && a instanceof Number x && b instanceof Number y) {
                boolean bothFloats = a instanceof Double && b instanceof Double;
                return ordering.holds(Relations.compareFloats(x.floatValue(), y.floatValue(), bothFloats), 0);
            }
            frame.position = position;
            return ordering.holds(Relations.compare(frame, a, b), 0);
        }
    }
}
