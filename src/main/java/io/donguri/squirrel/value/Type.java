package io.donguri.squirrel.value;

import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.StandIn;

/** Squirrel's types. The order gives each the bit that it has in the reference's type masks, which scripts can see. */
public enum Type {
    NULL("null"),
    INTEGER("integer"),
    FLOAT("float"),
    BOOL("bool"),
    STRING("string"),
    TABLE("table"),
    ARRAY("array"),
    /** Any object of the host. */
    USERDATA("userdata"),
    CLOSURE("function"),
    NATIVE_CLOSURE("function"),
    GENERATOR("generator"),
    THREAD("thread", 12),
    CLASS("class", 14),
    INSTANCE("instance", 15),
    WEAKREF("weakref", 16);

    /** The mask that lets every type pass. */
    public static final int ANY = -1;

    public final String label;
    public final int bit;

    @SuppressWarnings("EnumOrdinal")
    Type(String label) {
        this.label = label;
        this.bit = 1 << ordinal();
    }

    Type(String label, int bitNumber) {
        this.label = label;
        this.bit = 1 << bitNumber;
    }

    public static Type of(Object value) {
        if (value instanceof Long) {
            return INTEGER;
        } else if (value instanceof ScriptArray) {
            return ARRAY;
        } else if (Rope.isString(value)) {
            return STRING;
        } else if (value instanceof Double) {
            return FLOAT;
        } else if (value instanceof Instance) {
            return INSTANCE;
        } else if (value instanceof Table) {
            return TABLE;
        }
        return ofRare(value);
    }

    private static Type ofRare(Object value) {
        if (value instanceof Closure) {
            return CLOSURE;
        } else if (value instanceof Coroutine) {
            return THREAD;
        } else if (value == Nil.NULL) {
            return NULL;
        } else if (value instanceof Boolean) {
            return BOOL;
        } else if (value instanceof BuiltinFunction) {
            return NATIVE_CLOSURE;
        } else if (value instanceof ClassObject) {
            return CLASS;
        } else if (value instanceof Generator) {
            return GENERATOR;
        }
        if (value instanceof StandIn standIn) {
            return of(standIn.number());
        }
        return value instanceof WeakRef ? WEAKREF : USERDATA;
    }

    public static String nameOf(Object value) {
        return of(value).label;
    }

    /** The bits of the types that a name in a built-in's signature stands for: a label, "number" or "any". */
    public static int mask(String name) {
        int mask = name.equals("number") ? INTEGER.bit | FLOAT.bit : name.equals("any") ? ANY : 0;
        for (Type type : values()) {
            mask |= type.label.equals(name) ? type.bit : 0;
        }
        if (mask == 0) {
            throw new IllegalArgumentException("no type is named " + name);
        }
        return mask;
    }
}
