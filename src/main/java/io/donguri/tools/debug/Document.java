package io.donguri.tools.debug;

import io.donguri.runtime.Source;
import org.jspecify.annotations.Nullable;

/**
 * A script as the editor has it: a file of its own, or a text that it asks for by number.
 *
 * @param path null for a text
 * @param reference 0 for a file
 */
public record Document(String name, @Nullable String path, int reference) {
    /** The editor's number for a line of the source. A text begins at 1, wherever it was cut from. */
    int lineOf(Source source, int line) {
        return path == null ? line - source.lineOffset() : line;
    }

    int lineIn(Source source, int editorsLine) {
        return path == null ? editorsLine + source.lineOffset() : editorsLine;
    }
}
