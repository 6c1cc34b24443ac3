package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.squirrel.value.ArithmeticOperator;
import io.donguri.squirrel.value.BitOperator;
import io.donguri.squirrel.value.Relations;
import io.donguri.squirrel.value.Values;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Numeric;

/** Operators that give a value. */
public final class OperatorNodes {
    private OperatorNodes() {}

    /**
     * One of {@code + - * / %}.
     *
     * @param reversed whether {@code first} is the right operand, as in {@code x += e}, which reads {@code x} last
     */
    public record Arithmetic(
            ArithmeticOperator operator, Expression first, Expression second, boolean reversed, int position)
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
                return operator.onIntegers(x, y);
            }
            if (left instanceof Number x && right instanceof Number y) {
                return operator.onFloats(x.doubleValue(), y.doubleValue());
            }
            return operator.onOthers(frame, left, right);
        }
    }

    public record Bitwise(BitOperator operator, Expression left, Expression right, int position)
            implements Expression, Numeric {
        @Override
        public Object eval(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (a instanceof Long x && b instanceof Long y) {
                return operator.onIntegers(x, y);
            }
            frame.position = position;
            return operator.onOthers(a, b);
        }
    }

    public record ThreeWay(Expression left, Expression right, int position) implements Expression, Numeric {
        @Override
        public Object eval(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (a instanceof Long x && b instanceof Long y) {
                return (long) Long.compare(x, y);
            }
            frame.position = position;
            return Relations.compare(frame, a, b);
        }
    }

    public record Negate(Expression operand, int position) implements Expression, Numeric {
        @Override
        public Object eval(Frame frame) {
            Object value = operand.eval(frame);
            if (value instanceof Long whole) {
                return -whole;
            }
            if (value instanceof Double fraction) {
                return -fraction;
            }
            frame.position = position;
            return Values.negate(frame, value);
        }
    }

    /** An operator on one value that has no case worth keeping inline. */
    public record Unary(UnaryOperation operation, Expression operand, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object value = operand.eval(frame);
            frame.position = position;
            return operation.apply(frame, value);
        }
    }

    /** The same for two values. */
    public record Binary(BinaryOperation operation, Expression left, Expression right, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            frame.position = position;
            return operation.apply(frame, a, b);
        }
    }

    public record BoolOf(Condition condition) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return condition.test(frame) ? Boolean.TRUE : Boolean.FALSE;
        }
    }
}
