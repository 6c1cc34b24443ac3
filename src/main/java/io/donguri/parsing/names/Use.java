package io.donguri.parsing.names;

import io.donguri.runtime.Range;
import org.jspecify.annotations.Nullable;

/**
 * A bare name in a script. The name of a member, after a dot or as a key, is none.
 *
 * @param declaration null for a free name, which is looked up when the script runs
 */
public record Use(
        String name,
        Range range,
        Access access,
        Scope scope,
        @Nullable Declaration declaration) {
    public enum Access {
        READ,
        WRITE,
        /** Read and then written, as by {@code +=}. */
        UPDATE,
        /** Made as a global or a member, as by {@code <-} or a {@code class} statement. */
        DEFINE,
        DELETE
    }
}
