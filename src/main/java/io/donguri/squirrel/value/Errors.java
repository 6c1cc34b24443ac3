package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.CFormat;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.StandIn;
import java.util.StringJoiner;

/** The errors that more than one operation raises. Scripts compare these strings, so they are the reference's own. */
public final class Errors {
    private static final int MAX_QUOTED = 50;
    private static final int DESCRIBED_DIGITS = 14;

    private Errors() {}

    /** What a {@code catch} gets. */
    public static Object valueOf(Frame frame, ScriptError error) {
        Object thrown = error.thrown();
        Profile profile = Root.profileOf(frame);
        if (profile.byteStrings() && error.hasJavaMessage()) {
            return profile.toScript(error.message());
        }
        return thrown != null ? thrown : error.message();
    }

    public static void rethrowIfFatal(ScriptError error) {
        if (!error.isCatchable()) {
            throw error;
        }
    }

    public static ScriptError noSuchIndex(Frame frame, Object target, Object key) {
        ScriptError error = ScriptError.of("the index '" + describe(frame, key) + "' does not exist");
        return key instanceof String name ? error.withMissingName(name, target) : error;
    }

    public static ScriptError wrongArgumentCount() {
        return ScriptError.of("wrong number of parameters");
    }

    public static ScriptError wrongArgumentType(int number, Object value, int mask) {
        StringJoiner expected = new StringJoiner("|");
        for (Type type : Type.values()) {
            if ((mask & type.bit) != 0 && type != Type.WEAKREF) {
                expected.add(type.label);
            }
        }
        return ScriptError.of("parameter " + number + " has an invalid type '" + Type.nameOf(value) + "' ; expected: '"
                + expected + "'");
    }

    static ScriptError cannotIndex(Object target, Object key) {
        return ScriptError.of("indexing " + Type.nameOf(target) + " with " + Type.nameOf(key));
    }

    static ScriptError cannotCompare(Frame frame, Object left, Object right) {
        String word = Root.isV2(frame) ? "comparsion" : "comparison";
        return ScriptError.of(word + " between '" + describe(frame, left) + "' and '" + describe(frame, right) + "'");
    }

    private static String describe(Frame frame, Object value) {
        if (StandIn.plain(value) instanceof Double number) {
            return CFormat.general(number, DESCRIBED_DIGITS);
        }
        String text = value instanceof Long || value instanceof StandIn || Rope.isString(value)
                ? value.toString()
                : Type.nameOf(value);
        return Root.profileOf(frame).asInC(text.substring(0, Math.min(text.length(), MAX_QUOTED)));
    }
}
