package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.StandIn;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Operator;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.Update;
import io.donguri.tjs2.value.Values;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;
import io.donguri.tree.Numeric;

/** The nodes of operators. Numbers are handled in place, and all else by the value classes. */
public final class OperatorNodes {
    private OperatorNodes() {}

    @Inline
    public static Object compute(Frame frame, Update operator, Object left, Object right, int position) {
        frame.position = position;
        if (operator.keepsIntegers() && left instanceof Long x && right instanceof Long y) {
            return operator.integers(x, y);
        }
        if (operator.knowsReals() && left instanceof Number x && right instanceof Number y) {
            return operator.reals(x.doubleValue(), y.doubleValue());
        }
        return operator.apply(frame, left, right);
    }

    public record Binary(Operator operator, Expression left, Expression right, int position)
            implements Expression, Numeric {
        @Override
        public Object eval(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            return compute(frame, operator, a, b, position);
        }
    }

    /** What a compound assignment, {@code ++} or {@code --} stores in a local. The operand runs first. */
    public record Updated(Expression operand, Expression local, Update update, int position)
            implements Expression, Numeric {
        @Override
        public Object eval(Frame frame) {
            Object right = operand.eval(frame);
            Object old = local.eval(frame);
            return compute(frame, update, old, right, position);
        }
    }

    /** A compound assignment on {@code *property}. */
    public record UpdateProperty(Expression operand, Expression property, Update update, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object right = operand.eval(frame);
            Object target = property.eval(frame);
            frame.position = position;
            Object result = update.apply(frame, Members.dereference(frame, target), right);
            Members.assignThrough(frame, target, result);
            return result;
        }
    }

    public record Compare(Relation relation, Expression left, Expression right, int position)
            implements Condition, Numeric {
        @Override
        public boolean test(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (a instanceof Long x && b instanceof Long y) {
                return relation.integers(x, y);
            }
            if (a instanceof Double x && b instanceof Double y) {
                return relation.reals(x, y);
            }
            frame.position = position;
            Sequences.scan(frame.run, a);
            frame.run.scan(b);
            return relation.apply(a, b);
        }
    }

    /** {@code === void} and {@code === null}. */
    public record Is(Expression value, Nil nil) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return value.eval(frame) == nil;
        }
    }

    public record Truth(Expression value) implements Condition, Numeric {
        @Override
        public boolean test(Frame frame) {
            Object result = value.eval(frame);
            if (result instanceof Long integer) {
                return integer != 0;
            }
            frame.run.scan(result);
            return Values.isTrue(result);
        }
    }

    /** A condition as the value 1 or 0. */
    public record Flag(Condition condition) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return condition.test(frame) ? Values.TRUE : Values.FALSE;
        }
    }

    /** The same with {@code booleans=java}: a 1 or 0 that Java gets as a {@code Boolean}. */
    public record JavaFlag(Condition condition) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return condition.test(frame) ? StandIn.TRUE : StandIn.FALSE;
        }
    }

    public record ApplyUnary(Unary operator, Expression operand, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object value = operand.eval(frame);
            frame.position = position;
            frame.run.scan(value);
            return operator.apply(frame, value);
        }
    }

    public record ApplyRare(
            RareOperation operation, Expression first, Expression second, Expression third, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object a = first.eval(frame);
            Object b = second.eval(frame);
            Object c = third.eval(frame);
            frame.position = position;
            frame.run.scan(b);
            return operation.apply(frame, a, b, c);
        }
    }
}
