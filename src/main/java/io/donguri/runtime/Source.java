package io.donguri.runtime;

import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text of a script and its name. A position is an offset into the text; lines and columns count from 1. */
public final class Source {
    /** Stands in the text for bytes that did not decode. Lexers take it in comments only. */
    public static final char UNDECODABLE = '\uFFFF';

    /**
     * The name by which a loader gave a script.
     *
     * @param folder tells the command line's loaders apart; empty for an engine's own
     */
    public record Origin(String folder, String name) {}

    private final String name;
    private final String text;
    private final int lineOffset;
    private final @Nullable Charset decodedFrom;

    /** Whether a byte-order mark chose the encoding, so that the option has no say. */
    private final boolean marked;

    private final @Nullable Path file;
    private final boolean isGenerated;
    private final @Nullable Origin origin;

    private volatile int @Nullable [] lineStarts;

    public Source(String name, String text) {
        this(name, text, null, false);
    }

    Source(String name, String text, @Nullable Charset decodedFrom, boolean marked) {
        this(name, text, 0, decodedFrom, marked, null, false, null);
    }

    private Source(
            String name,
            String text,
            int lineOffset,
            @Nullable Charset decodedFrom,
            boolean marked,
            @Nullable Path file,
            boolean isGenerated,
            @Nullable Origin origin) {
        this.origin = origin;
        this.file = file;
        this.isGenerated = isGenerated;
        this.marked = marked;
        this.name = name;
        // A host that reads a file itself leaves the byte-order mark in the text.
        this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
        this.lineOffset = lineOffset;
        this.decodedFrom = decodedFrom;
    }

    /**
     * Text that a script has handed over to be compiled.
     *
     * @param lineOffset added to every line number, for text that was cut from a larger file
     */
    public static Source generated(String name, String text, int lineOffset) {
        return new Source(name, text, lineOffset, null, false, null, true, null);
    }

    /** The same text, known to be all of this file. */
    public Source readFrom(Path path) {
        Path onDisk = path.getFileSystem().equals(FileSystems.getDefault()) ? path : null;
        return new Source(name, text, lineOffset, decodedFrom, marked, onDisk, false, origin);
    }

    public Source loadedAs(Origin loaded) {
        return new Source(name, text, lineOffset, decodedFrom, marked, file, false, loaded);
    }

    /** Null unless a loader gave it. */
    public @Nullable Origin origin() {
        return origin;
    }

    /** For tools: the file on disk that it was read from, if the engine read it. The path may be relative. */
    public @Nullable Path file() {
        return file;
    }

    public boolean isGenerated() {
        return isGenerated;
    }

    /** What is added to every line number. */
    public int lineOffset() {
        return lineOffset;
    }

    /** Whether code compiled from the one may serve for the other, in its messages and for tools too. */
    public boolean isSameAs(Source other) {
        return name.equals(other.name)
                && text.equals(other.text)
                && lineOffset == other.lineOffset
                && isGenerated == other.isGenerated
                && Objects.equals(file, other.file)
                && Objects.equals(origin, other.origin);
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public int line(int position) {
        return lineIndex(position) + 1 + lineOffset;
    }

    public int column(int position) {
        return position - lineStarts()[lineIndex(position)] + 1;
    }

    /** Where a line begins, counting from 1 whatever the offset. Past the last line, the end of the text. */
    public int lineStart(int line) {
        int[] starts = lineStarts();
        return line > starts.length ? text.length() : starts[Math.max(line, 1) - 1];
    }

    /** The line that holds the position, without its line break. */
    public String lineText(int position) {
        int start = lineStarts()[lineIndex(position)];
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return text.substring(start, end);
    }

    /** Places a syntax error in this source. */
    public ScriptError locate(SyntaxError error) {
        int position = Math.max(0, Math.min(error.position(), text.length()));
        String message = String.valueOf(error.getMessage());
        if (decodedFrom != null && position < text.length() && text.charAt(position) == UNDECODABLE) {
            message = undecodable(decodedFrom, position);
        }
        Range range =
                new Range(position, Math.max(position, Math.min(error.range().end(), text.length())));
        return ScriptError.syntax(message, new Location("", this, position), range, error.isIncomplete());
    }

    /** The text of a data file, which has no comments in which bad bytes would be harmless. */
    public String wholeText() {
        int bad = text.indexOf(UNDECODABLE);
        if (decodedFrom != null && bad >= 0) {
            throw ScriptError.of(name + ": " + undecodable(decodedFrom, bad));
        }
        return text;
    }

    /** For a language that knows only LF, in which a comment would silently swallow the rest of such a file. */
    public void requireLineFeeds() {
        int firstReturn = decodedFrom == null || text.indexOf('\n') >= 0 ? -1 : text.indexOf('\r');
        if (firstReturn >= 0 && !text.substring(firstReturn).isBlank()) {
            throw new SyntaxError(
                    "the lines of this file end in CR alone; save it with LF or CRLF",
                    new Range(firstReturn, firstReturn + 1));
        }
    }

    private String undecodable(Charset charset, int position) {
        String fault = "line " + line(position) + " is not valid " + charset.name();
        if (marked) {
            return fault + ", which the file's byte-order mark names; the file is damaged or mixes encodings";
        }
        return fault + "; set the option 'encoding' to the file's encoding ("
                + (charset.name().equals("windows-31j") ? "UTF-8, for example" : "windows-31j for Shift_JIS") + ")";
    }

    private int lineIndex(int position) {
        int found = Arrays.binarySearch(lineStarts(), Math.max(position, 0));
        return found >= 0 ? found : -found - 2;
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = new int[16];
            int count = 1;
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                    if (count == starts.length) {
                        starts = Arrays.copyOf(starts, count * 2);
                    }
                    starts[count++] = i + 1;
                }
            }
            starts = Arrays.copyOf(starts, count);
            lineStarts = starts;
        }
        return starts;
    }
}
