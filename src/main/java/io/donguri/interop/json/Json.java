package io.donguri.interop.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;

/** {@code JSON.parse} and {@code JSON.stringify}, by RFC 8259. */
public final class Json {
    /** Turning digits into a number takes quadratic time. */
    static final int LONGEST_NUMBER = 1000;

    /**
     * Size and nesting are the engine's to limit. It shares no table of names among tenants, and keeps no buffer in a
     * thread of the host's.
     */
    static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .recyclerPool(JsonRecyclerPools.newBoundedPool(16))
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final int WIDEST_INDENT = 10;

    private Json() {}

    public static Object parse(Frame frame, String text) {
        return JsonReading.parse(frame, text);
    }

    /** The arguments are those of JavaScript's: the value, a replacer, of which there can be none, and an indent. */
    public static Object stringify(Frame frame, Object[] arguments) {
        if (arguments.length > 1 && !(arguments[1] instanceof Nil)) {
            throw ScriptError.of(
                    "JSON.stringify takes no replacer; for an indent, write JSON.stringify(value, null, 2)");
        }
        Object given = arguments.length > 2 && !(arguments[2] instanceof Nil) ? arguments[2] : (Object) 0L;
        if (!(given instanceof Long indent) || indent < 0 || indent > WIDEST_INDENT) {
            throw ScriptError.of("the indent of JSON.stringify must be an integer from 0 to " + WIDEST_INDENT);
        }
        return JsonWriting.stringify(frame, arguments[0], indent.intValue());
    }
}
