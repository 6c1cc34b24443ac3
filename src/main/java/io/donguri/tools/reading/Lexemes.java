package io.donguri.tools.reading;

import io.donguri.parsing.model.ScriptDialect;
import io.donguri.runtime.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A rough division of a text into words, literals and signs, with its comments apart. Unlike the languages' lexers it
 * takes any text, so it serves where there is no tree: around an error, and at the cursor. A sign is one char.
 */
public final class Lexemes {
    public enum Kind {
        WORD,
        NUMBER,
        /** A string or a regular expression. */
        QUOTED,
        /** One that lacks its end. */
        UNCLOSED,
        SIGN,
        /** What lies before the first lexeme and after the last. */
        NONE
    }

    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    private final String text;
    private final ScriptDialect dialect;
    private final List<Kind> kinds = new ArrayList<>();
    private final List<Range> comments = new ArrayList<>();

    /** The start and the end of each. */
    private int[] bounds = new int[256];

    public Lexemes(String text, ScriptDialect dialect) {
        this.text = text;
        this.dialect = dialect;
        int at = 0;
        while (at < text.length()) {
            at = text.charAt(at) <= ' ' ? at + 1 : scan(at);
        }
    }

    public int size() {
        return kinds.size();
    }

    public Kind kind(int index) {
        return index < 0 || index >= size() ? Kind.NONE : kinds.get(index);
    }

    public int start(int index) {
        return index < 0 ? 0 : index >= size() ? text.length() : bounds[2 * index];
    }

    public int end(int index) {
        return index < 0 ? 0 : index >= size() ? text.length() : bounds[2 * index + 1];
    }

    public String text(int index) {
        return text.substring(start(index), end(index));
    }

    /** NUL for what is no sign. */
    public char sign(int index) {
        return kind(index) == Kind.SIGN ? text.charAt(start(index)) : '\0';
    }

    public boolean opens(int index) {
        return OPENERS.indexOf(sign(index)) >= 0;
    }

    public boolean closes(int index) {
        return CLOSERS.indexOf(sign(index)) >= 0;
    }

    public char closerOf(int opener) {
        return CLOSERS.charAt(OPENERS.indexOf(sign(opener)));
    }

    public List<Range> comments() {
        return comments;
    }

    /** The first that ends after the position; {@link #size} if there is none. */
    public int from(int position) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (end(middle) <= position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The nearest bracket before this lexeme that is still open there, or -1. */
    public int openBefore(int index) {
        int depth = 0;
        for (int i = index - 1; i >= 0; i--) {
            if (closes(i)) {
                depth++;
            } else if (opens(i) && depth-- == 0) {
                return i;
            }
        }
        return -1;
    }

    public int lineStart(int position) {
        int at = position;
        while (at > 0 && !isBreak(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    public int lineEnd(int position) {
        int at = position;
        while (at < text.length() && !isBreak(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Whether no other lexeme stands before it in its line. */
    public boolean startsLine(int index) {
        for (int at = start(index) - 1; index > 0 && at >= end(index - 1); at--) {
            if (isBreak(text.charAt(at))) {
                return true;
            }
        }
        return index == 0;
    }

    /** The width of the blanks that begin the line of this lexeme. */
    public int indent(int index) {
        int width = 0;
        for (int at = lineStart(start(index)); at < text.length() && text.charAt(at) <= ' '; at++) {
            width = text.charAt(at) == '\t' ? width / 4 * 4 + 4 : width + 1;
        }
        return width;
    }

    private static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }

    private int scan(int at) {
        char c = text.charAt(at);
        if (dialect.isNamePart(c)) {
            boolean isNumber = c >= '0' && c <= '9';
            int end = at + 1;
            while (end < text.length()
                    && (dialect.isNamePart(text.charAt(end)) || (isNumber && text.charAt(end) == '.'))) {
                end++;
            }
            return add(isNumber ? Kind.NUMBER : Kind.WORD, at, end);
        } else if (text.startsWith("//", at) || (c == '#' && dialect == ScriptDialect.SQUIRREL)) {
            return addComment(at, lineEnd(at));
        } else if (text.startsWith("/*", at)) {
            return addComment(at, endOfBlockComment(at));
        } else if (text.startsWith("@\"", at) || (text.startsWith("@'", at) && !dialect.isSquirrel())) {
            return quoted(at, at + 1, dialect.isSquirrel());
        } else if (c == '"' || c == '\'' || (c == '/' && !dialect.isSquirrel() && !followsOperand())) {
            return quoted(at, at, false);
        }
        return add(Kind.SIGN, at, at + 1);
    }

    private boolean followsOperand() {
        int last = size() - 1;
        return kind(last) == Kind.SIGN
                ? ")]".indexOf(sign(last)) >= 0
                        || text.startsWith("++", end(last) - 2)
                        || text.startsWith("--", end(last) - 2)
                : last >= 0 && !text(last).equals("return");
    }

    private int quoted(int start, int quote, boolean isVerbatim) {
        boolean spansLines = isVerbatim || !dialect.isSquirrel();
        int at = quote + 1;
        for (; at < text.length() && (spansLines || !isBreak(text.charAt(at))); at++) {
            if (isVerbatim ? text.startsWith("\"\"", at) : text.charAt(at) == '\\') {
                at++;
            } else if (text.charAt(at) == text.charAt(quote)) {
                return add(Kind.QUOTED, start, at + 1);
            }
        }
        return add(Kind.UNCLOSED, start, Math.min(at, text.length()));
    }

    /** TJS2's nest. */
    private int endOfBlockComment(int start) {
        int depth = 1;
        int at = start + 2;
        while (at < text.length() && depth > 0) {
            int step = text.startsWith("*/", at) ? -1 : !dialect.isSquirrel() && text.startsWith("/*", at) ? 1 : 0;
            depth += step;
            at += step == 0 ? 1 : 2;
        }
        return at;
    }

    private int addComment(int start, int end) {
        comments.add(new Range(start, end));
        return end;
    }

    private int add(Kind kind, int start, int end) {
        if (bounds.length == 2 * size()) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        bounds[2 * size()] = start;
        bounds[2 * size() + 1] = end;
        kinds.add(kind);
        return end;
    }
}
