package io.donguri.cli;

import io.donguri.runtime.Source;
import org.jline.utils.WCWidth;

/**
 * The part of a source line around a column, fit for a terminal.
 *
 * @param caretOffset the cells before that column; a Japanese character takes two
 */
record Excerpt(String text, int caretOffset) {
    private static final int MOST_BEFORE = 80;
    private static final int MOST_AFTER = 60;
    private static final String CUT = "...";

    static Excerpt of(String line, int column) {
        int position = Math.max(0, Math.min(column - 1, line.length()));
        int start = boundary(line, Math.max(0, position - MOST_BEFORE));
        int end = boundary(line, Math.min(line.length(), position + MOST_AFTER));
        String before =
                (start > 0 ? CUT : "") + shown(line.substring(start, position)).stripLeading();
        String after = shown(line.substring(position, end)) + (end < line.length() ? CUT : "");
        return new Excerpt(before + after, widthOf(before));
    }

    /** Replaces control characters, so that a script's text cannot command the terminal. */
    static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (char c : text.replace("\r\n", "\n").toCharArray()) {
            boolean isUnsafe = c == Source.UNDECODABLE || (Character.isISOControl(c) && c != '\n' && c != '\t');
            safe.append(isUnsafe ? '\uFFFD' : c);
        }
        return safe.toString();
    }

    static int widthOf(String text) {
        return text.codePoints().map(c -> Math.max(0, WCWidth.wcwidth(c))).sum();
    }

    private static String shown(String text) {
        return printable(text).replace("\t", "    ");
    }

    private static int boundary(String line, int index) {
        return index > 0 && index < line.length() && Character.isLowSurrogate(line.charAt(index)) ? index - 1 : index;
    }
}
