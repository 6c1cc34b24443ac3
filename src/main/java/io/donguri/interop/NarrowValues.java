package io.donguri.interop;

import io.donguri.runtime.Profile;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.ByteText;
import io.donguri.runtime.value.StandIn;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Numbers and strings crossing between Java and a build of Squirrel whose own are not Java's. */
final class NarrowValues {
    private NarrowValues() {}

    /** Takes the value that a script of the default build would get. */
    static Object toScript(Profile profile, @Nullable Object original, Object usual) {
        if (usual instanceof String text) {
            return profile.toScript(text);
        }

        if (StandIn.plain(usual) instanceof Long integer
                && profile.wrap(integer) != integer
                && !StandIn.isExact(usual)) {
            throw ScriptError.of("the Java value " + integer + " does not fit an integer of 32 bits (integers=32)");
        }
        if (!StandIn.isExact(usual) && StandIn.plain(usual) instanceof Double real && profile.round(real) != real) {
            return original instanceof BigDecimal || original instanceof BigInteger
                    ? StandIn.rounded((Number) original, profile.round(real))
                    : (Object) profile.round(real);
        }
        return usual;
    }

    /** A {@code String}, unless the bytes are not UTF-8. */
    static Object toJava(Profile profile, String string) {
        String text = profile.toJava(string);
        return profile.byteStrings() && ByteText.hasEscapes(text) ? new RawBytes(text) : text;
    }
}
