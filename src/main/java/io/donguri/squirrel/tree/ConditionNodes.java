package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Run;
import io.donguri.runtime.Site;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.Ordering;
import io.donguri.squirrel.value.QuickLookups;
import io.donguri.squirrel.value.Relations;
import io.donguri.squirrel.value.Values;
import io.donguri.tree.Condition;
import io.donguri.tree.Expression;

/** Operators that give a bool. */
public final class ConditionNodes {
    private static final int BOOLS = 1;
    private static final int STRINGS = 2;
    private static final int OBJECTS = 4;
    private static final int SIMPLE_TABLE = 8;

    private ConditionNodes() {}

    public record IsTrue(Expression operand, Site site) implements Condition {
        public IsTrue(Expression operand) {
            this(operand, new Site());
        }

        @Override
        public boolean test(Frame frame) {
            Object value = operand.eval(frame);
            if (site.mayMeet(BOOLS) && value instanceof Boolean flag) {
                site.meet(BOOLS);
                return flag;
            }
            if (site.mayMeet(Site.INTEGERS) && value instanceof Long integer) {
                site.meet(Site.INTEGERS);
                return integer != 0;
            }
            return Values.isTrue(value);
        }
    }

    public record IsNull(Expression operand) implements Condition {
        @Override
        public boolean test(Frame frame) {
            return operand.eval(frame) == Nil.NULL;
        }
    }

    public record Equal(Expression left, Expression right, Build build, Site site) implements Condition {
        @Override
        public boolean test(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (site.mayMeet(Site.INTEGERS) && a instanceof Long x && b instanceof Long y) {
                site.meet(Site.INTEGERS);
                return x.longValue() == y.longValue();
            }
            if (site.mayMeet(STRINGS) && b instanceof String other && a instanceof String text && Run.isShort(other)) {
                site.meet(STRINGS);
                return other.equals(text);
            }
            if (site.mayMeet(OBJECTS) && Relations.isEqualOnlyToItself(a)) {
                site.meet(OBJECTS);
                return a == b;
            }
            site.meetOther();
            frame.run.scan(a);
            return Relations.equal(build, a, b);
        }
    }

    /** With {@code subtracts}, integers are compared by their difference, which overflows. */
    public record Compare(
            Ordering ordering,
            Expression left,
            Expression right,
            boolean subtracts,
            Profile profile,
            int position,
            Site site)
            implements Condition {
        @Override
        public boolean test(Frame frame) {
            Object a = left.eval(frame);
            Object b = right.eval(frame);
            if (site.mayMeet(Site.INTEGERS) && a instanceof Long x && b instanceof Long y) {
                site.meet(Site.INTEGERS);
                return subtracts ? ordering.holds(Relations.narrowDifference(x, y), 0) : ordering.holds(x, y);
            }
            if (site.mayMeet(Site.FLOATS) && a instanceof Double x && b instanceof Double y) {
                site.meet(Site.FLOATS);
                return holds(x, y, true);
            }
            if (site.mayMeet(Site.FLOAT_AND_INTEGER) && a instanceof Double x && b instanceof Long y) {
                site.meet(Site.FLOAT_AND_INTEGER);
                return holds(x, profile.toFloat(y), false);
            }
            if (site.mayMeet(Site.INTEGER_AND_FLOAT) && a instanceof Long x && b instanceof Double y) {
                site.meet(Site.INTEGER_AND_FLOAT);
                return holds(profile.toFloat(x), y, false);
            }
            site.meetOther();
            frame.position = position;
            return ordering.holds(Relations.compare(frame, a, b), 0);
        }

        private boolean holds(double x, double y, boolean bothFloats) {
            return ordering == Ordering.LESS ? x < y : ordering.holds(Relations.compareFloats(x, y, bothFloats), 0);
        }
    }

    public record In(Expression key, Expression container, int position, Site site) implements Condition {
        public In(Expression key, Expression container, int position) {
            this(key, container, position, new Site());
        }

        @Override
        public boolean test(Frame frame) {
            Object k = key.eval(frame);
            Object target = container.eval(frame);
            if (site.mayMeet(SIMPLE_TABLE) && QuickLookups.knowsAbsence(target, k)) {
                site.meet(SIMPLE_TABLE);
                return QuickLookups.has(target, k);
            }
            site.meetOther();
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
