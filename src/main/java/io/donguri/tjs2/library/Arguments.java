package io.donguri.tjs2.library;

import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.Errors;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/** Reads the arguments of built-ins. An optional argument that is void counts as left out. */
public final class Arguments {
    private Arguments() {}

    /** The native state that a method of this class needs its context to have. */
    public static <T> T state(TjsObject self, Class<T> type, String className) {
        T state = self.state(type);
        if (state == null) {
            throw Errors.wrongContext(className);
        }
        return state;
    }

    static void count(String method, Object[] args, int least, int most) {
        if (args.length < least || args.length > most) {
            throw wrongCount(method, args.length, least, most);
        }
    }

    public static Object at(Object[] args, int index) {
        return index < args.length ? args[index] : Nil.VOID;
    }

    public static boolean given(Object[] args, int index) {
        return at(args, index) != Nil.VOID;
    }

    public static String text(Object[] args, int index) {
        return Values.toText(at(args, index));
    }

    static boolean flag(Object[] args, int index) {
        return index < args.length && Values.isTrue(args[index]);
    }

    /** An argument that is not converted to a string, but must be one. */
    static String string(String what, Object value) {
        if (!Values.isString(value)) {
            throw wrongType(what, "a String", value);
        }
        return value.toString();
    }

    static ScriptError wrongType(String what, String wanted, Object value) {
        return ScriptError.of(
                what + " must be " + wanted + ", not " + (value == Nil.NULL ? "null" : Values.typeOf(value)));
    }

    private static ScriptError wrongCount(String method, int count, int least, int most) {
        String wanted = least == most ? "" + least : count < least ? "at least " + least : "at most " + most;
        return ScriptError.of(
                method + " takes " + wanted + (wanted.endsWith("1") ? " argument" : " arguments") + ", not " + count);
    }
}
