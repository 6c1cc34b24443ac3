package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Site;
import io.donguri.runtime.value.Rope;
import io.donguri.squirrel.value.ArithmeticOperator;
import io.donguri.squirrel.value.BitOperator;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Relations;
import io.donguri.squirrel.value.Values;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;

/** Operators that give a value. */
public final class OperatorNodes {
    private static final int STRINGS = 1;
    private static final int METAMETHOD = 2;

    private OperatorNodes() {}

    /**
     * One of {@code + - * / %}.
     *
     * @param reversed whether {@code first} is the right operand, as in {@code x += e}, which reads {@code x} last
     */
    public record Arithmetic(
            ArithmeticOperator operator,
            Expression first,
            Expression second,
            boolean reversed,
            Profile profile,
            int position,
            Site site)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            return reversed ? apply(frame, b, a) : apply(frame, a, b);
        }

        private Object apply(Frame frame, Object left, Object right) {
            frame.position = position;
            if (site.mayMeet(Site.INTEGERS) && left instanceof Long x && right instanceof Long y) {
                site.meet(Site.INTEGERS);
                return profile.wrap(operator.onIntegers(x, y));
            }
            if (site.mayMeet(Site.FLOATS) && left instanceof Double x && right instanceof Double y) {
                site.meet(Site.FLOATS);
                return profile.round(operator.onFloats(x, y));
            }
            if (site.mayMeet(Site.FLOAT_AND_INTEGER) && left instanceof Double x && right instanceof Long y) {
                site.meet(Site.FLOAT_AND_INTEGER);
                return profile.round(operator.onFloats(x, profile.toFloat(y)));
            }
            if (site.mayMeet(Site.INTEGER_AND_FLOAT) && left instanceof Long x && right instanceof Double y) {
                site.meet(Site.INTEGER_AND_FLOAT);
                return profile.round(operator.onFloats(profile.toFloat(x), y));
            }
            if (operator == ArithmeticOperator.ADD
                    && site.mayMeet(STRINGS)
                    && right instanceof String suffix
                    && Rope.isString(left)) {
                site.meet(STRINGS);
                return Rope.add(frame.run, left, suffix);
            }
            if (site.mayMeet(METAMETHOD) && left instanceof Instance instance) {
                Object method = operator.methodFor(instance, right);
                if (method != null && Calls.isPlain(frame, method, 1)) {
                    site.meet(METAMETHOD);
                    return Calls.callOperator(frame, (Closure) method, instance, right);
                }
            }
            site.meetOther();
            return operator.apply(frame, profile, left, right);
        }
    }

    public record Bitwise(BitOperator operator, Expression left, Expression right, int position, Site site)
            implements Expression {
        public Bitwise(BitOperator operator, Expression left, Expression right, int position) {
            this(operator, left, right, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (a instanceof Long x && b instanceof Long y) {
                return operator.onIntegers(x, y);
            }
            site.meetOther();
            frame.position = position;
            return operator.onOthers(a, b);
        }
    }

    public record ThreeWay(Expression left, Expression right, int position) implements Expression {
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

    public record Negate(Expression operand, Profile profile, int position, Site site) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object value = operand.eval(frame);
            if (site.mayMeet(Site.INTEGERS) && value instanceof Long whole) {
                site.meet(Site.INTEGERS);
                return profile.wrap(-whole);
            }
            if (site.mayMeet(Site.FLOATS) && value instanceof Double fraction) {
                site.meet(Site.FLOATS);
                return -fraction;
            }
            site.meetOther();
            frame.position = position;
            Object negated = Values.negate(frame, value);
            return profile.narrowIntegers() && negated instanceof Long whole ? (Object) profile.wrap(whole) : negated;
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
