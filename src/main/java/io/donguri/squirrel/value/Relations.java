package io.donguri.squirrel.value;

import io.donguri.interop.Host;
import io.donguri.interop.JavaRelations;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Pure;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ExactArithmetic;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;

/** Equality, order and {@code instanceof}. */
public final class Relations {
    private Relations() {}

    /**
     * The {@code ==} operator.
     *
     * @param floatsByBits the rule before 3.2, under which {@code 0.0 != -0.0}
     */
    public static boolean equal(Object left, Object right, boolean floatsByBits) {
        if (isEqualOnlyToItself(left)) {
            return left == right;
        }
        if (left instanceof String text) {
            return text.equals(right) || (right instanceof Rope rope && Rope.equal(rope, text));
        }
        if (left instanceof Rope rope) {
            return Rope.isString(right) && Rope.equal(rope, (CharSequence) right);
        }
        if (Values.isNumber(left) && Values.isNumber(right)) {
            boolean exact = left.getClass() == right.getClass() && (floatsByBits || left instanceof Long);
            return exact ? left.equals(right) : ((Number) left).doubleValue() == ((Number) right).doubleValue();
        }
        return left == right || (left instanceof Boolean ? left.equals(right) : equalInJava(left, right, floatsByBits));
    }

    private static boolean equalInJava(Object left, Object right, boolean floatsByBits) {
        if (!(left instanceof StandIn || right instanceof StandIn)) {
            return JavaRelations.equal(left, right);
        }
        return ExactArithmetic.applies(left, right)
                ? ExactArithmetic.compare(left, right) == 0
                : equal(StandIn.plain(left), StandIn.plain(right), floatsByBits);
    }

    /** The {@code ==} operator of any build. */
    public static boolean equal(Build build, Object left, Object right) {
        if (left.getClass() != right.getClass() && Values.isNumber(left) && Values.isNumber(right)) {
            // An integer is rounded to a float before it meets one.
            return build.profile().toFloat((Number) left) == build.profile().toFloat((Number) right);
        }
        return equal(left, right, build.comparesFloatsByBits());
    }

    @Pure
    public static boolean isEqualOnlyToItself(Object value) {
        return value instanceof ScriptObject || value instanceof Nil;
    }

    @Pure
    public static long narrowDifference(long left, long right) {
        return (int) (left - right);
    }

    /** The {@code <=>} operator. */
    public static long compare(Frame frame, Object left, Object right) {
        Build build = Root.of(frame).build;
        if (left instanceof Long x && right instanceof Long y) {
            return build.ordersBySubtracting() ? narrowDifference(x, y) : Long.compare(x, y);
        }
        Profile profile = build.profile();
        if (Values.isNumber(left) && Values.isNumber(right)) {
            boolean bothFloats = left instanceof Double && right instanceof Double;
            return compareFloats(profile.toFloat((Number) left), profile.toFloat((Number) right), bothFloats);
        }
        if (left instanceof StandIn || right instanceof StandIn) {
            return ExactArithmetic.applies(left, right)
                    ? ExactArithmetic.compare(left, right)
                    : compare(frame, StandIn.plain(left), StandIn.plain(right));
        }
        Type type = Type.of(left);
        if (type != Type.of(right)) {
            if (left == Nil.NULL || right == Nil.NULL) {
                return left == Nil.NULL ? -1 : 1;
            }
            throw Errors.cannotCompare(frame, left, right);
        }
        if (type == Type.STRING) {
            frame.run.scan(left);
            frame.run.scan(right);
            return Integer.signum(
                    profile.byteStrings()
                            ? compareBytes((CharSequence) left, (CharSequence) right)
                            : Rope.compare((CharSequence) left, (CharSequence) right));
        }
        if (type == Type.BOOL) {
            return Boolean.compare((Boolean) left, (Boolean) right);
        }
        if (left == right) {
            return 0;
        }
        return type == Type.USERDATA ? JavaRelations.compare(left, right) : compareObjects(frame, left, right);
    }

    /** As C's {@code strcmp}, to which a NUL is the end. */
    private static int compareBytes(CharSequence left, CharSequence right) {
        for (int i = 0; ; i++) {
            int a = i < left.length() ? left.charAt(i) : 0;
            int b = i < right.length() ? right.charAt(i) : 0;
            if (a != b || a == 0) {
                return a - b;
            }
        }
    }

    /** As in the reference, two floats tie only if their bits do, and whatever is not less is greater. */
    @Pure
    public static int compareFloats(double left, double right, boolean bothFloats) {
        if (left < right) {
            return -1;
        }
        boolean tied = bothFloats ? Double.compare(left, right) == 0 : left == right;
        return tied ? 0 : 1;
    }

    private static long compareObjects(Frame frame, Object left, Object right) {
        Object order = Metamethod.CMP.call(frame, left, right);
        if (order == null) {
            Integer inJava = JavaRelations.compareNative(frame, left, right);
            if (inJava != null) {
                return inJava;
            }
            // The reference orders by address. This order is as arbitrary, and as stable.
            return System.identityHashCode(left) < System.identityHashCode(right) ? -1 : 1;
        }
        if (order instanceof Long integer) {
            return integer;
        }
        throw Root.isV2(frame)
                ? Errors.cannotCompare(frame, left, right)
                : ScriptError.of("_cmp must return an integer");
    }

    public static boolean isInstance(Frame frame, Object value, Object type) {
        if (type instanceof ClassObject scriptClass) {
            if (value instanceof Instance instance) {
                return instance.type.extendsOrIs(frame.run, scriptClass);
            }
            if (!Root.isV2(frame)) {
                return false;
            }
        } else if (Type.of(type) == Type.USERDATA) {
            return Host.isInstance(value, type);
        }
        throw ScriptError.of("cannot apply instanceof between a " + Type.nameOf(type) + " and a " + Type.nameOf(value));
    }
}
