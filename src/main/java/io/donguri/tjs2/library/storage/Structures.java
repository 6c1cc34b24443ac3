package io.donguri.tjs2.library.storage;

import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.StandIn;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells the arrays and dictionaries that make up a structure from other values. */
public final class Structures {
    private Structures() {}

    /** Saved data has only TJS2's own numbers. An exact one is not rounded in silence. */
    static Object savedForm(Object value) {
        if (value instanceof StandIn number && number.isExact && !number.isLossless()) {
            throw ScriptError.of("cannot save " + number + " exactly (decimals=exact); save it as a string");
        }
        return StandIn.plain(value);
    }

    /** The object that copying and saving take a value to mean: its context if it has one. Null for a non-object. */
    static @Nullable TjsObject subject(Object value) {
        TjsObject context = Values.contextOf(value);
        return context != null ? context : Values.asObject(value);
    }

    /** What a member that {@link TjsObject#names} lists holds. No property runs. */
    public static Object member(TjsObject object, String name) {
        return Objects.requireNonNullElse(object.member(name), Nil.VOID);
    }

    static @Nullable ValueList array(TjsObject object) {
        ArrayObject array = object.state(ArrayObject.class);
        return array == null ? null : array.list;
    }

    static boolean isDictionary(TjsObject object) {
        return object.state(Dictionary.class) != null;
    }

    static boolean isContainer(TjsObject object) {
        return array(object) != null || isDictionary(object);
    }
}
