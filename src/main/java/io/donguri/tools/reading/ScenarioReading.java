package io.donguri.tools.reading;

import io.donguri.parsing.model.SyntaxTree;
import io.donguri.parsing.scenario.Scenario;
import io.donguri.parsing.scenario.Tag;
import io.donguri.parsing.scenario.TagReader;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.runtime.SyntaxError;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a KAG scenario. Each piece of TJS2 in it is compiled by itself, so that one error cannot spill into the next.
 * The sound pieces are then put into a text of blanks, each at its own position, and the tree of that text is the
 * scenario's. So the rules and the editor treat it like any script.
 */
final class ScenarioReading {
    private static final Set<String> TESTING = Set.of("if", "elsif", "ignore");
    private static final Set<String> SHOWING = Set.of("emb", "trace");
    private static final Set<String> RUNNING = Set.of("eval", "link", "button", "hact");
    private static final Set<String> HANDLERS = Set.of("onenter", "onleave", "onskip");
    private static final Set<String> JUMPING = Set.of("jump", "call", "return", "link", "button", "click", "timeout");

    /** What a piece of code is for, and what is put before it to tell the rules so. */
    private enum Use {
        STATEMENTS(""),
        VALUE("0,"),
        TEST("0 if ");

        final String prefix;

        Use(String prefix) {
            this.prefix = prefix;
        }
    }

    private record Open(String tag, Range range) {}

    private final ScriptReader reader;
    private final Source source;
    private final Poll poll;
    private final Scenario scenario;
    private final char[] code;
    private final List<Finding> errors = new ArrayList<>();
    private final List<ScenarioLinks.Jump> jumps = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private boolean isInMacro;

    ScenarioReading(ScriptReader reader, Source source, Poll poll) {
        this.reader = reader;
        this.source = source;
        this.poll = poll;
        this.scenario = new Scenario(source.text());
        this.code = new char[source.text().length() + 1];
        Arrays.fill(code, ' ');
    }

    Script read() {
        for (int line = 0; line < scenario.size() && errors.size() < Recovery.MOST_ERRORS; line++) {
            poll.poll();
            int bad = scenario.line(line).indexOf(Source.UNDECODABLE);
            if (bad >= 0 && !scenario.line(line).startsWith(";") && !scenario.startsScript(line)) {
                Range range = within(line, new Range(bad, bad + 1));
                error(
                        range,
                        source.locate(new SyntaxError("unexpected character U+FFFF", range))
                                .message());
                open.clear();
                break;
            }
            line = readLine(line);
        }
        open.forEach(this::neverClosed);
        errors.sort(Comparator.comparingInt(error -> error.range().start()));
        Script pieces = new Recovery(reader, new Source(source.name(), new String(code)), poll).read();
        int length = source.text().length();
        SyntaxTree tree = pieces.errors().isEmpty() ? pieces.tree().cutAt(length) : SyntaxTree.empty(length);
        return new Script(
                source,
                reader,
                tree,
                errors,
                new String(code, 0, length),
                new ScenarioLinks(scenario.labels().keySet(), jumps));
    }

    /** Gives the last line that it has read. */
    private int readLine(int line) {
        String text = scenario.line(line);
        Range whole = within(line, new Range(0, text.length()));
        if ((text.startsWith("*") || scenario.startsScript(line)) && isInMacro) {
            error(whole, "a macro cannot hold a label or an iscript; is an endmacro missing?");
            while (isInMacro) {
                isInMacro = !open.pop().tag.equals("macro");
            }
        }
        if (line == scenario.unnamedFirstLabel()) {
            error(whole, "the first label of a file must have a name");
        } else if (scenario.startsScript(line)) {
            int end = scenario.endOfScript(line);
            if (end == scenario.size()) {
                error(whole, "this iscript has no endscript in a line of its own");
            } else {
                readCode(new Range(whole.end(), scenario.offsetOf(end)), Use.STATEMENTS, false);
            }
            return end;
        } else if (text.startsWith("*") && text.contains("|&")) {
            readCode(within(line, new Range(text.indexOf("|&") + 2, text.length())), Use.VALUE, false);
        } else if (!text.startsWith("*") && !text.startsWith(";")) {
            readTags(line, text);
        }
        return line;
    }

    private void readTags(int line, String text) {
        try {
            for (int at = text.startsWith("@") ? 0 : text.indexOf('['); at >= 0; at = text.indexOf('[', at)) {
                if (text.startsWith("[[", at)) {
                    at += 2;
                } else {
                    Tag tag = TagReader.read(text, at);
                    readTag(line, tag);
                    at = tag.end();
                }
            }
        } catch (SyntaxError fault) {
            error(within(line, fault.range()), String.valueOf(fault.getMessage()));
        }
    }

    private void readTag(int line, Tag tag) {
        String name = tag.name();
        Range range = within(line, new Range(tag.start(), tag.end()));
        for (Tag.Attribute attribute : tag.attributes()) {
            Use use = useOf(name, attribute);
            boolean isWritten = attribute.range().end() > attribute.range().start()
                    && !attribute.value().equals("true");
            if (use != null && isWritten) {
                readCode(within(line, attribute.range()), use, true);
            }
        }
        String needed = TESTING.contains(name) || name.equals("emb") ? "exp" : name.equals("macro") ? "name" : "";
        if (!needed.isEmpty() && tag.attribute(needed) == null && tag.attribute("*") == null) {
            error(range, "the tag '" + name + "' needs " + (needed.equals("exp") ? "an exp" : "a name"));
        } else if (name.equals("iscript") || name.equals("endscript")) {
            error(range, "an " + name + " must be alone in its line, in small letters, and pair with its other half");
        }
        balance(name, range);
        ScenarioLinks.Written storage = written(line, tag.attribute("storage"));
        ScenarioLinks.Written target = written(line, tag.attribute("target"));
        boolean isKnown =
                storage != null || (tag.attribute("storage") == null && tag.attribute("*") == null && !isInMacro);
        if (JUMPING.contains(name) && isKnown && (storage != null || target != null)) {
            jumps.add(new ScenarioLinks.Jump(storage, target));
        }
    }

    private static @Nullable Use useOf(String tag, Tag.Attribute attribute) {
        boolean isExp = attribute.name().equals("exp");
        if (attribute.form() != Tag.Form.TEXT) {
            return attribute.form() == Tag.Form.EXPRESSION ? Use.VALUE : null;
        } else if (attribute.name().equals("cond") || (isExp && TESTING.contains(tag))) {
            return Use.TEST;
        } else if (isExp && SHOWING.contains(tag)) {
            return Use.VALUE;
        }
        return (isExp && RUNNING.contains(tag)) || HANDLERS.contains(attribute.name()) ? Use.STATEMENTS : null;
    }

    private ScenarioLinks.@Nullable Written written(int line, Tag.@Nullable Attribute attribute) {
        return attribute == null
                        || attribute.form() != Tag.Form.TEXT
                        || attribute.value().isEmpty()
                ? null
                : new ScenarioLinks.Written(attribute.value(), within(line, attribute.range()));
    }

    private void balance(String name, Range range) {
        boolean isInBranch = !open.isEmpty() && !open.getFirst().tag.equals("macro");
        switch (name) {
            case "if", "ignore" -> open.push(new Open(name, range));
            case "macro" -> {
                if (isInMacro) {
                    error(range, "a macro cannot hold another; is an endmacro missing?");
                } else {
                    open.push(new Open(name, range));
                }
                isInMacro = true;
            }
            case "elsif", "else", "endif", "endignore" -> {
                if (!isInBranch) {
                    error(range, "this " + name + " has no " + (name.equals("endignore") ? "ignore" : "if"));
                } else if (name.startsWith("end")) {
                    open.pop();
                }
            }
            case "endmacro" -> {
                if (!isInMacro) {
                    error(range, "this endmacro has no macro");
                }
                while (isInMacro) {
                    Open inner = open.pop();
                    isInMacro = !inner.tag.equals("macro");
                    if (isInMacro) {
                        neverClosed(inner);
                    }
                }
            }
            default -> {}
        }
    }

    private void neverClosed(Open block) {
        error(block.range, "this " + block.tag + " has no end" + block.tag);
    }

    /** A blank in place of each backquote keeps the positions. */
    private void readCode(Range range, Use use, boolean hasBackquotes) {
        String written = source.text().substring(range.start(), range.end());
        String text = hasBackquotes ? written.replaceAll("`(.)", " $1") : written;
        String before = use == Use.STATEMENTS ? "" : "return ";
        Script piece = new Recovery(reader, new Source(source.name(), " " + before + text + "\n;"), poll).read();
        int shift = range.start() - before.length() - 1;
        for (Finding found : piece.errors()) {
            int start = Math.max(range.start(), Math.min(found.range().start() + shift, range.end()));
            int end = Math.max(start, Math.min(found.range().end() + shift, range.end()));
            String message = start < source.text().length() && source.text().charAt(start) == Source.UNDECODABLE
                    ? source.locate(new SyntaxError(found.message(), new Range(start, end)))
                            .message()
                    : start == range.end()
                            ? found.message().replace("found ';'", "found the end of the code")
                            : found.message();
            error(new Range(start, end), message);
        }
        if (piece.errors().isEmpty()) {
            place(range, use, text, piece);
        }
    }

    private void place(Range range, Use use, String text, Script piece) {
        boolean takesPrefix = piece.tree().root().size() == 1
                && range.start() >= use.prefix.length()
                && code[range.start() - use.prefix.length()] == ' ';
        if (use == Use.STATEMENTS || takesPrefix) {
            use.prefix.getChars(0, use.prefix.length(), code, range.start() - use.prefix.length());
            text.getChars(0, text.length(), code, range.start());
            code[range.end()] = ';';
            // A comment at the end would swallow the semicolon, and all that follows.
            List<Range> comments = new Lexemes(text, reader.dialect()).comments();
            Range last = comments.isEmpty() ? new Range(0, 0) : comments.get(comments.size() - 1);
            Arrays.fill(
                    code,
                    range.start() + last.start(),
                    range.start() + (last.end() == text.length() ? last.end() : last.start()),
                    ' ');
        }
    }

    private Range within(int line, Range range) {
        int start = scenario.offsetOf(line);
        return new Range(
                start + range.start(),
                Math.min(start + range.end(), source.text().length()));
    }

    private void error(Range range, String message) {
        errors.add(Finding.error(range, message, null));
    }
}
