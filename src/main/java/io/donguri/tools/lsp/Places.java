package io.donguri.tools.lsp;

import io.donguri.parsing.model.Syntax;
import io.donguri.runtime.Source;
import io.donguri.tools.symbols.FileSymbols;
import java.net.URI;
import java.nio.file.Path;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/** Between offsets and paths, and the protocol's positions and URIs. Both count UTF-16 units. */
final class Places {
    private Places() {}

    /** A position beyond the end of its line, or of the text, means that end. */
    static int offsetOf(Source source, Position position) {
        int start = source.lineStart(position.getLine() + 1);
        boolean isInText = source.line(start) > position.getLine();
        return isInText
                ? start
                        + Math.min(
                                Math.max(0, position.getCharacter()),
                                source.lineText(start).length())
                : start;
    }

    static Position positionOf(Source source, int offset) {
        return new Position(source.line(offset) - 1, source.column(offset) - 1);
    }

    static Range rangeOf(Source source, io.donguri.runtime.Range range) {
        return new Range(positionOf(source, range.start()), positionOf(source, range.end()));
    }

    /** Of the node's name. */
    static Location of(FileSymbols file, Syntax node) {
        Source source = file.script().source();
        return new Location(uriOf(source), rangeOf(source, node.textRange()));
    }

    static String uriOf(Source source) {
        Path file = source.file();
        return file == null ? source.name() : file.toUri().toString();
    }

    /** As in {@code shop.nut:12}. */
    static String describe(FileSymbols file, Syntax node) {
        Source source = file.script().source();
        Path path = pathOf(uriOf(source));
        return (path == null ? source.name() : String.valueOf(path.getFileName())) + ":"
                + source.line(node.textRange().start());
    }

    /** Null unless it names a file. */
    static @Nullable Path pathOf(String uri) {
        try {
            // Some editors leave blanks and Japanese unescaped.
            URI parsed = URI.create(URI.create(uri.replace(" ", "%20")).toASCIIString());
            return "file".equals(parsed.getScheme()) ? Path.of(parsed).normalize() : null;
        } catch (IllegalArgumentException notAFile) {
            return null;
        }
    }
}
