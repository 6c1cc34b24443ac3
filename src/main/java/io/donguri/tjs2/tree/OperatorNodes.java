package io.donguri.tjs2.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Run;
import io.donguri.runtime.Site;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.StandIn;
import io.donguri.tjs2.value.Members;
import io.donguri.tjs2.value.Operator;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.Update;
import io.donguri.tjs2.value.Values;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;

/** The nodes of operators. Numbers are handled in place, and all else by the value classes. */
public final class OperatorNodes {
    private static final int STRINGS = 1 << 10;
    private static final int OBJECTS = 1 << 11;

    private OperatorNodes() {}

    @Inline
    public static Object compute(Frame frame, Site site, Update operator, Object left, Object right, int position) {
        frame.position = position;
        if (site.mayMeet(Site.INTEGERS) && left instanceof Long x && right instanceof Long y) {
            site.meet(Site.INTEGERS);
            return operator.keepsIntegers()
                    ? (Object) operator.integers(x, y)
                    : (Object) operator.reals(x.doubleValue(), y.doubleValue());
        }
        if (operator.knowsReals()) {
            if (site.mayMeet(Site.FLOATS) && left instanceof Double x && right instanceof Double y) {
                site.meet(Site.FLOATS);
                return operator.reals(x, y);
            }
            if (site.mayMeet(Site.FLOAT_AND_INTEGER) && left instanceof Double x && right instanceof Long y) {
                site.meet(Site.FLOAT_AND_INTEGER);
                return operator.reals(x, y.doubleValue());
            }
            if (site.mayMeet(Site.INTEGER_AND_FLOAT) && left instanceof Long x && right instanceof Double y) {
                site.meet(Site.INTEGER_AND_FLOAT);
                return operator.reals(x.doubleValue(), y);
            }
        }
        if (operator == Operator.ADD
                && site.mayMeet(STRINGS)
                && right instanceof String suffix
                && Rope.isString(left)) {
            site.meet(STRINGS);
            return Rope.add(frame.run, left, suffix);
        }
        site.meetOther();
        return operator.apply(frame, left, right);
    }

    public record Binary(Operator operator, Expression left, Expression right, int position, Site site)
            implements Expression {
        public Binary(Operator operator, Expression left, Expression right, int position) {
            this(operator, left, right, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            return compute(frame, site, operator, a, b, position);
        }
    }

    /** What a compound assignment, {@code ++} or {@code --} stores in a local. The operand runs first. */
    public record Updated(Expression operand, Expression local, Update update, int position, Site site)
            implements Expression {
        public Updated(Expression operand, Expression local, Update update, int position) {
            this(operand, local, update, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object right = operand.eval(frame);
            Object old = local.eval(frame);
            return compute(frame, site, update, old, right, position);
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

    public record Compare(Relation relation, Expression left, Expression right, int position, Site site)
            implements Condition {
        public Compare(Relation relation, Expression left, Expression right, int position) {
            this(relation, left, right, position, new Site());
        }

        @Override
        public boolean test(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (site.mayMeet(Site.INTEGERS) && a instanceof Long x && b instanceof Long y) {
                site.meet(Site.INTEGERS);
                return relation.integers(x, y);
            }
            if (site.mayMeet(Site.FLOATS) && a instanceof Double x && b instanceof Double y) {
                site.meet(Site.FLOATS);
                return relation.reals(x, y);
            }
            if (relation != Relation.IDENTICAL) {
                if (site.mayMeet(Site.FLOAT_AND_INTEGER) && a instanceof Double x && b instanceof Long y) {
                    site.meet(Site.FLOAT_AND_INTEGER);
                    return relation.reals(x, y.doubleValue());
                }
                if (site.mayMeet(Site.INTEGER_AND_FLOAT) && a instanceof Long x && b instanceof Double y) {
                    site.meet(Site.INTEGER_AND_FLOAT);
                    return relation.reals(x.doubleValue(), y);
                }
            }
            if (relation == Relation.EQUAL || relation == Relation.IDENTICAL) {
                if (site.mayMeet(STRINGS)
                        && b instanceof String other
                        && a instanceof String text
                        && Run.isShort(other)) {
                    site.meet(STRINGS);
                    return other.equals(text);
                }
                if (site.mayMeet(OBJECTS) && Relation.isObjectOrVoid(a) && Relation.isObjectOrVoid(b)) {
                    site.meet(OBJECTS);
                    return relation.objects(a, b);
                }
            }
            site.meetOther();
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

    public record Truth(Expression value, Site site) implements Condition {
        public Truth(Expression value) {
            this(value, new Site());
        }

        @Override
        public boolean test(Frame frame) {
            Object result = value.eval(frame);
            if (site.mayMeet(Site.INTEGERS) && result instanceof Long integer) {
                site.meet(Site.INTEGERS);
                return integer != 0;
            }
            if (site.mayMeet(OBJECTS) && Relation.isObjectOrVoid(result)) {
                site.meet(OBJECTS);
                return !(result instanceof Nil);
            }
            site.meetOther();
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

    public record ApplyUnary(Unary operator, Expression operand, int position, Site site) implements Expression {
        public ApplyUnary(Unary operator, Expression operand, int position) {
            this(operator, operand, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object value = operand.eval(frame);
            if (operator == Unary.NEGATE || operator == Unary.TO_INTEGER || operator == Unary.TO_REAL) {
                if (site.mayMeet(Site.INTEGERS) && value instanceof Long whole) {
                    site.meet(Site.INTEGERS);
                    return operator == Unary.TO_REAL
                            ? (Object) whole.doubleValue()
                            : (Object) (operator == Unary.NEGATE ? -whole : whole);
                }
                if (site.mayMeet(Site.FLOATS) && value instanceof Double real) {
                    site.meet(Site.FLOATS);
                    return operator == Unary.TO_INTEGER
                            ? (Object) Values.truncate(real)
                            : (Object) (operator == Unary.NEGATE ? -real : real);
                }
                site.meetOther();
            }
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
