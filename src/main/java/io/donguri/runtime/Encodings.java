package io.donguri.runtime;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The encoding of files that have no byte-order mark. The command line makes one from a project file.
 *
 * @param byPath gives null for a file that has the usual one
 */
public record Encodings(Charset usual, @Nullable Function<Path, @Nullable Charset> byPath) {
    public Charset of(@Nullable Path file) {
        Charset own = byPath == null || file == null ? null : byPath.apply(file);
        return own != null ? own : usual;
    }
}
