package io.donguri.squirrel.value;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Pure;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.CFormat;
import io.donguri.runtime.value.ExactArithmetic;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.SlotMap;
import io.donguri.runtime.value.StandIn;

/** Conversions and other operations on one value. */
public final class Values {
    private static final int PRINTED_DIGITS = 6;

    /** As on Linux. Other C libraries spell the address in zeros. */
    private static final String NULL_AS_ADDRESS = "(null : 0x(nil))";

    private Values() {}

    @Pure
    public static boolean isTrue(Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        }
        if (value instanceof Long integer) {
            return integer != 0;
        }
        return value != Nil.NULL
                && !(value instanceof Double number && number == 0)
                && !(value instanceof StandIn standIn && standIn.isZero());
    }

    public static boolean isNumber(Object value) {
        return value instanceof Long || value instanceof Double;
    }

    /** A number where an integer is needed. What becomes of a float that does not fit depends on the build. */
    public static long toInteger(Frame frame, Object number) {
        return number instanceof Long whole ? whole : Root.profileOf(frame).toInteger((Double) number);
    }

    public static boolean isFunction(Object value) {
        return value instanceof Closure || value instanceof BuiltinFunction;
    }

    public static String toText(Frame frame, Object value) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof Long || value instanceof Rope || value instanceof Boolean) {
            return value.toString();
        }
        if (value instanceof Double number) {
            return CFormat.general(number, PRINTED_DIGITS);
        }
        if (value == Nil.NULL) {
            return Root.of(frame).build.hasDefectMendedIn(Version.V3_2) ? NULL_AS_ADDRESS : "null";
        }
        if (value instanceof StandIn standIn) {
            return standIn.isExact ? standIn.toString() : toText(frame, standIn.number());
        }
        if (!(value instanceof ScriptObject)) {
            return Host.toText(frame, value);
        }
        Object custom = Metamethod.TOSTRING.call(frame, value);
        if (custom != null && Rope.isString(custom)) {
            return custom.toString();
        }
        return "(" + Type.nameOf(value) + " : 0x0x" + Integer.toHexString(System.identityHashCode(value)) + ")";
    }

    public static Object typeOf(Frame frame, Object value) {
        Object custom = Metamethod.TYPEOF.call(frame, value);
        return custom != null ? custom : Type.nameOf(value);
    }

    public static Object negate(Frame frame, Object value) {
        if (value instanceof Long integer) {
            return -integer;
        }
        if (value instanceof Double number) {
            return -number;
        }
        if (value instanceof StandIn standIn) {
            return standIn.isExact ? ExactArithmetic.negate(standIn) : negate(frame, standIn.number());
        }
        Object result = Metamethod.UNM.call(frame, value);
        if (result == null) {
            throw ScriptError.of("attempt to negate a " + Type.nameOf(value));
        }
        return result;
    }

    public static Object complement(Object value) {
        if (StandIn.plain(value) instanceof Long integer) {
            return ~integer;
        }
        throw ScriptError.of("attempt to perform a bitwise op on a " + Type.nameOf(value));
    }

    /** The {@code clone} operator. */
    public static Object copy(Frame frame, Object value) {
        if (value instanceof ScriptArray array) {
            frame.run.work(array.size);
            return new ScriptArray(array.toArray());
        }
        SlotMap copy;
        if (value instanceof Table table) {
            copy = table.copy();
        } else if (value instanceof Instance instance) {
            copy = instance.copy();
        } else {
            throw ScriptError.of("cloning a " + Type.nameOf(value));
        }
        frame.run.work(copy.slotCount());
        Metamethod.CLONED.call(frame, copy, value);
        return copy;
    }

    /** The {@code delegate} expression of 2.2. */
    public static Object delegate(Frame frame, Object delegate, Object target) {
        if (!(target instanceof Table table)) {
            throw ScriptError.of("delegating a '" + Type.nameOf(target) + "'");
        }
        if (delegate != Nil.NULL && !(delegate instanceof Table)) {
            throw ScriptError.of("using '" + Type.nameOf(delegate) + "' as delegate");
        }
        if (!table.setDelegate(frame.run, delegate instanceof Table parent ? parent : null)) {
            throw ScriptError.of("delegate cycle detected");
        }
        return table;
    }

    /** The {@code parent} of 2.2. */
    public static Object parent(Object value) {
        Object parent;
        if (value instanceof Table table) {
            parent = table.delegate;
        } else if (value instanceof ClassObject type) {
            parent = type.base;
        } else {
            throw ScriptError.of("the " + Type.nameOf(value) + " type doesn't have a parent slot");
        }
        return parent == null ? Nil.NULL : parent;
    }

    /** The {@code vargv[index]} of 2.2. */
    public static Object vararg(Frame frame, Object varargs, Object key) {
        Object index = StandIn.plain(key);
        if (!(varargs instanceof ScriptArray given) || given.size == 0) {
            throw ScriptError.of("the function doesn't have var args");
        }
        if (!isNumber(index)) {
            throw ScriptError.of("indexing 'vargv' with " + Type.nameOf(index));
        }
        long position = toInteger(frame, index);
        if (position < 0 || position >= given.size) {
            throw ScriptError.of("vargv index out of range");
        }
        return given.items[(int) position];
    }
}
