package io.donguri.parsing.scenario;

import io.donguri.runtime.Range;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.text.Ascii;
import java.util.ArrayList;
import java.util.List;

/** Reads one tag. Tags do not nest, and end with their line. */
public final class TagReader {
    private final String line;
    private final int start;
    private final boolean isLine;
    private int at;

    private TagReader(String line, int start) {
        this.line = line;
        this.start = start;
        this.isLine = line.charAt(start) == '@';
        this.at = start + 1;
    }

    /**
     * Reads from a {@code [} or an {@code @}.
     *
     * @throws SyntaxError with a range within the line
     */
    public static Tag read(String line, int start) {
        return new TagReader(line, start).tag();
    }

    private Tag tag() {
        skipBlanks();
        String name = Ascii.lowerCase(word(false));
        if (name.isEmpty()) {
            throw error("this tag has no name" + (isLine ? "" : "; for a bracket in the text, write [["), start);
        }
        List<Tag.Attribute> attributes = new ArrayList<>();
        for (skipBlanks(); !isAtEnd(); skipBlanks()) {
            attributes.add(attribute());
        }
        if (!isLine && at == line.length()) {
            throw error("the tag '" + name + "' lacks its ']'; a tag must end in its own line", start);
        }
        return new Tag(name, attributes, start, isLine ? at : at + 1, isLine);
    }

    private Tag.Attribute attribute() {
        int from = at;
        if (take('*')) {
            return new Tag.Attribute("*", Tag.Form.ALL, "", new Range(from, at));
        }
        String name = Ascii.lowerCase(word(true));
        Range written = new Range(from, at);
        skipBlanks();
        if (!take('=')) {
            return new Tag.Attribute(name, Tag.Form.TEXT, "true", written);
        }
        skipBlanks();
        if (at == line.length()) {
            throw error("the attribute '" + name + "' has no value after its '='", from);
        }
        return value(name);
    }

    /** A mark may stand before the quote or inside it. */
    private Tag.Attribute value(String name) {
        boolean isExpression = take('&');
        boolean isArgument = !isExpression && take('%');
        int opening = at;
        char quote = take('"') ? '"' : take('\'') ? '\'' : 0;
        isExpression = isExpression || take('&');
        isArgument = isArgument || take('%');
        int from = at;
        StringBuilder value = new StringBuilder();
        while (quote == 0 ? !isAtEnd() && !isAtBlank() : at < line.length() && line.charAt(at) != quote) {
            if (take('`') && at == line.length()) {
                throw error("a backquote cannot end a line", at - 1);
            }
            value.append(line.charAt(at++));
        }
        Range range = new Range(from, at);
        if (quote != 0 && !take(quote) && !isLine) {
            throw error("the value of '" + name + "' lacks its closing quote", opening);
        }
        Tag.Form form = isExpression ? Tag.Form.EXPRESSION : isArgument ? Tag.Form.ARGUMENT : Tag.Form.TEXT;
        return new Tag.Attribute(name, form, value.toString(), range);
    }

    private String word(boolean endsAtEquals) {
        int from = at;
        while (!isAtEnd() && !isAtBlank() && !(endsAtEquals && line.charAt(at) == '=')) {
            at++;
        }
        return line.substring(from, at);
    }

    private boolean take(char c) {
        boolean isThere = at < line.length() && line.charAt(at) == c;
        at += isThere ? 1 : 0;
        return isThere;
    }

    private void skipBlanks() {
        while (at < line.length() && isAtBlank()) {
            at++;
        }
    }

    private boolean isAtBlank() {
        return line.charAt(at) == ' ' || line.charAt(at) == '\t';
    }

    private boolean isAtEnd() {
        return at == line.length() || (!isLine && line.charAt(at) == ']');
    }

    private SyntaxError error(String message, int from) {
        return new SyntaxError(message, new Range(from, Math.max(from + 1, at)));
    }
}
