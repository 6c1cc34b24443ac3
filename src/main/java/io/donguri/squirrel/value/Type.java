package io.donguri.squirrel.value;

import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;

/** Squirrel's types. The order gives each the bit that it has in the reference's type masks, which scripts can see. */
public enum Type {
    NULL("null", 'o'),
    INTEGER("integer", 'i'),
    FLOAT("float", 'f'),
    BOOL("bool", 'b'),
    STRING("string", 's'),
    TABLE("table", 't'),
    ARRAY("array", 'a'),
    /** Any object of the host. */
    USERDATA("userdata", 'u'),
    CLOSURE("function", 'c'),
    NATIVE_CLOSURE("function", 'c'),
    GENERATOR("generator", 'g'),
    THREAD("thread", 'v', 12),
    CLASS("class", 'y', 14),
    INSTANCE("instance", 'x', 15),
    WEAKREF("weakref", 'r', 16);

    public final String label;
    public final int bit;

    private final char letter;

    @SuppressWarnings("EnumOrdinal")
    Type(String label, char letter) {
        this.label = label;
        this.letter = letter;
        this.bit = 1 << ordinal();
    }

    Type(String label, char letter, int bitNumber) {
        this.label = label;
        this.letter = letter;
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
        return value instanceof WeakRef ? WEAKREF : USERDATA;
    }

    public static String nameOf(Object value) {
        return of(value).label;
    }

    /** The bits of the types that a letter of a type mask stands for. */
    static int mask(char letter) {
        int mask = letter == 'n' ? INTEGER.bit | FLOAT.bit : letter == '.' ? -1 : 0;
        for (Type type : values()) {
            mask |= type.letter == letter ? type.bit : 0;
        }
        if (mask == 0) {
            throw new IllegalArgumentException("no type has the letter " + letter);
        }
        return mask;
    }
}
