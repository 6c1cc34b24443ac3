package io.donguri.tjs2.value;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Pure;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.CFormat;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * The types of TJS2 and the conversions between them.
 *
 * <p>An Integer is a {@link Long}, a Real a {@link Double}, a String a {@link String} or {@link Rope}, an Octet an
 * {@link Octet}, and void is {@link Nil#VOID}. Everything else is an Object: {@link Nil#NULL}, a {@link TjsObject}, a
 * {@link Bound} pair, or an object of the host. A {@link StandIn} is the Integer or Real that it stands for.
 */
public final class Values {
    public static final Long TRUE = 1L;
    public static final Long FALSE = 0L;
    public static final Object[] NO_ARGUMENTS = {};

    private Values() {}

    public static Long bool(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static boolean isString(Object value) {
        return Rope.isString(value);
    }

    public static boolean isObject(Object value) {
        return !(value instanceof Long
                || value instanceof Double
                || isString(value)
                || value instanceof Octet
                || value instanceof StandIn
                || value == Nil.VOID);
    }

    public static boolean isHostObject(Object value) {
        return !(value instanceof ScriptObject || value instanceof Nil) && isObject(value);
    }

    public static String typeOf(Object value) {
        if (value instanceof Long) {
            return "Integer";
        }
        if (value instanceof Double) {
            return "Real";
        }
        if (isString(value)) {
            return "String";
        }
        if (value instanceof StandIn standIn) {
            return typeOf(standIn.number());
        }
        return value == Nil.VOID ? "void" : value instanceof Octet ? "Octet" : "Object";
    }

    public static boolean isInstance(Object value, String className) {
        if (value == Nil.VOID || className.isEmpty()) {
            return false;
        }
        if (className.equals("Object")) {
            return true;
        }
        if (!isObject(value)) {
            return className.equals(StandIn.plain(value) instanceof Number ? "Number" : typeOf(value));
        }
        TjsObject object = asObject(value);
        if (object == null) {
            return className.equals("Function") && Host.isCallable(value);
        }
        object.requireValid();
        return object.isInstance(className);
    }

    public static boolean isTrue(Object value) {
        if (value instanceof Long integer) {
            return integer != 0;
        }
        if (value instanceof Double real) {
            return real != 0;
        }
        if (isString(value)) {
            return toInteger(value) != 0;
        }
        if (value instanceof Octet octet) {
            return octet.length() > 0;
        }
        if (value instanceof StandIn standIn) {
            return !standIn.isZero();
        }
        return value instanceof Boolean answer ? answer : !(value instanceof Nil);
    }

    /** A {@code Long} or a {@code Double}. */
    public static Number toNumber(Object value) {
        if (value instanceof Long || value instanceof Double) {
            return (Number) value;
        }
        if (isString(value)) {
            Number number = NumberReader.read((CharSequence) value);
            return number == null ? FALSE : number;
        }
        if (value == Nil.VOID) {
            return FALSE;
        }
        if (value instanceof StandIn standIn) {
            return standIn.number();
        }
        throw Errors.cannotConvert(value, "a number");
    }

    public static long toInteger(Object value) {
        if (value instanceof Long integer) {
            return integer;
        }
        Number number = value instanceof StandIn standIn ? standIn.truncated() : toNumber(value);
        return number instanceof Double real ? truncate(real) : number.longValue();
    }

    /** The low 32 bits, which are all that the reference takes for an index or a count. */
    public static int toInt(Object value) {
        return (int) toInteger(value);
    }

    /** What does not fit becomes the lowest integer, as on the processors that Kirikiri runs on. */
    @Pure
    public static long truncate(double real) {
        return Math.abs(real) < 0x1p63 ? (long) real : Long.MIN_VALUE;
    }

    public static double toReal(Object value) {
        return value instanceof Double real ? real : toNumber(value).doubleValue();
    }

    /** Prefer this form where the value may well be an object of the host. */
    public static String toText(Frame frame, Object value) {
        if (value instanceof String text) {
            return text;
        }
        return isHostObject(value) ? Host.toText(frame, value) : toText(value);
    }

    public static String toText(Object value) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof Long || value instanceof Rope) {
            return value.toString();
        }
        if (value instanceof Double real) {
            return realToText(real);
        }
        if (value instanceof Octet) {
            throw Errors.cannotConvert(value, "a string");
        }
        if (value instanceof StandIn standIn) {
            return standIn.isExact ? standIn.toString() : toText(standIn.number());
        }
        if (isHostObject(value)) {
            return hostText(value);
        }
        return value == Nil.VOID ? "" : "(object " + address(asObject(value)) + ":" + address(contextOf(value)) + ")";
    }

    private static String hostText(Object value) {
        try {
            return String.valueOf(value.toString());
        } catch (RuntimeException failure) {
            throw ScriptError.causedBy(failure.toString(), failure);
        }
    }

    private static String address(@Nullable TjsObject object) {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(System.identityHashCode(object));
    }

    public static String realToText(double real) {
        if (real == 0) {
            return 1 / real > 0 ? "+0.0" : "-0.0";
        }
        if (Double.isFinite(real)) {
            return CFormat.general(real, 15);
        }
        return Double.isNaN(real) ? "NaN" : real > 0 ? "+Infinity" : "-Infinity";
    }

    /** The object half of a value; null if the value is no object of a script. */
    public static @Nullable TjsObject asObject(Object value) {
        if (value instanceof TjsObject object) {
            return object;
        }
        return value instanceof Bound bound ? bound.object : null;
    }

    /** Like {@link #asObject}, but adapts an object of the host, and fails for the rest. */
    public static TjsObject toObject(Object value) {
        TjsObject object = asObject(value);
        if (object != null) {
            return object;
        }
        if (isHostObject(value)) {
            return new HostObject(value);
        }
        if (value instanceof StandIn number && number.isExact) {
            // It has the methods of its Java class, such as setScale.
            return new HostObject(number.original);
        }
        throw value == Nil.NULL
                ? ScriptError.of("cannot use null as an object")
                : Errors.cannotConvert(value, "an object");
    }

    /** The context half of a value, if it has one. */
    public static @Nullable TjsObject contextOf(Object value) {
        if (value instanceof TjsObject object) {
            return object.isOwnContext ? object : null;
        }
        return value instanceof Bound bound ? bound.context : null;
    }

    /** The {@code this} that using the value implies. */
    public static TjsObject contextOf(Object value, TjsObject otherwise) {
        TjsObject context = contextOf(value);
        return context == null ? otherwise : context;
    }

    /** {@code value incontextof context}. Null and the host's objects have no context to change. */
    public static Object bind(Object value, @Nullable TjsObject context) {
        TjsObject object = asObject(value);
        if (object != null) {
            return object.in(context);
        }
        if (isObject(value)) {
            return value;
        }
        throw Errors.cannotConvert(value, "an object");
    }

    /** Calls a function on behalf of a built-in or of Java, which counts as a re-entry. */
    public static Object call(Frame frame, Object function, TjsObject defaultThis, Object... arguments) {
        frame.run.reenter();
        try {
            return Members.call(frame, function, defaultThis, arguments);
        } finally {
            frame.run.leave();
        }
    }
}
