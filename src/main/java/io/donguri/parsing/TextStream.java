package io.donguri.parsing;

import io.donguri.runtime.Source;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/**
 * A lexer's view of a string. It copies nothing, and its indexes are the string's own UTF-16 offsets.
 *
 * <p>ANTLR remembers a lexer's steps for ASCII alone, and works out any other anew, at twenty times the cost. Real
 * scripts are full of Japanese. So the lexer is shown, for each other character, an ASCII one that its grammar treats
 * alike. The text of a token is not affected.
 */
public final class TextStream implements CharStream {
    /** Stands for a character that only a string or a comment may hold. */
    public static final char MEANINGLESS = 0x7F;

    private final String text;
    private final char wideLetter;
    private int index;

    /** @param wideLetter what stands for U+0100 to U+FFFE */
    public TextStream(String text, char wideLetter) {
        this.text = text;
        this.wideLetter = wideLetter;
    }

    @Override
    public void consume() {
        index++;
    }

    @Override
    public int LA(int offset) {
        int at = offset > 0 ? index + offset - 1 : index + offset;
        if (at < 0 || at >= text.length()) {
            return EOF;
        }
        char c = text.charAt(at);
        return c < 0x80 ? c : c >= 0x100 && c != Source.UNDECODABLE ? wideLetter : MEANINGLESS;
    }

    @Override
    public int mark() {
        return -1;
    }

    @Override
    public void release(int marker) {}

    @Override
    public int index() {
        return index;
    }

    @Override
    public void seek(int index) {
        this.index = Math.min(index, text.length());
    }

    @Override
    public int size() {
        return text.length();
    }

    @Override
    public String getSourceName() {
        return UNKNOWN_SOURCE_NAME;
    }

    @Override
    public String getText(Interval interval) {
        return text.substring(Math.min(interval.a, text.length()), Math.min(interval.b + 1, text.length()));
    }

    /** The whole text. */
    @Override
    public String toString() {
        return text;
    }
}
