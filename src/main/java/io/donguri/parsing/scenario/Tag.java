package io.donguri.parsing.scenario;

import io.donguri.runtime.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tag as it is written. Positions count from the start of its line.
 *
 * @param end just after its {@code ]}, or the end of the line
 * @param isLine whether it is written as {@code @name}
 */
public record Tag(String name, List<Attribute> attributes, int start, int end, boolean isLine) {
    public enum Form {
        TEXT,
        /** {@code &expression} */
        EXPRESSION,
        /** {@code %argument|default} */
        ARGUMENT,
        /** {@code *}, for all the macro's arguments */
        ALL
    }

    /** The value is without its quotes, its marks and its backquotes. The range is that of what is left. */
    public record Attribute(String name, Form form, String value, Range range) {}

    /** Of several, the last counts. */
    public @Nullable Attribute attribute(String wanted) {
        Attribute found = null;
        for (Attribute attribute : attributes) {
            found = attribute.name.equals(wanted) ? attribute : found;
        }
        return found;
    }
}
