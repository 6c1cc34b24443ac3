package io.donguri.kirikiri.kag;

import io.donguri.kirikiri.clock.Journal;
import io.donguri.parsing.scenario.Tag;
import io.donguri.parsing.scenario.TagReader;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.storage.StorageNames;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The state of one {@code KAGParser}, and how it finds the next tag.
 *
 * <p>It works on text. A macro, and the value of an {@code emb}, is pasted into the current line and read from there.
 * Bookmarks and scripts see that line and the column in it, so no tree would do.
 */
final class KagParser {
    private static final Set<String> BRANCHING = Set.of("if", "ignore", "elsif", "else", "endif", "endignore");
    private static final Set<String> OWN =
            Set.of("emb", "macro", "endmacro", "macropop", "erasemacro", "jump", "call", "return");

    final Cursor cursor = new Cursor();

    /** Scripts get the same dictionary for every tag. */
    private final Dictionary result = new Dictionary();

    boolean ignoresLineEnds;
    boolean handlesOwnTags = true;
    boolean isInterrupted;
    long debugLevel = 1;

    /** Void at the end of the scenario. */
    Object nextTag(Frame frame, TjsObject owner) {
        while (cursor.line < cursor.scenario.size()) {
            frame.run.step();
            result.clear();
            if (isInterrupted) {
                isInterrupted = false;
                result.define("tagname", "interrupt");
                return result.asThis();
            }
            boolean startsLine = cursor.expanded == null && cursor.column == 0;
            if (startsLine && !skipToText(frame, owner)) {
                break;
            }
            if (readOne(frame, owner, startsLine)) {
                return result.asThis();
            }
        }
        return Nil.VOID;
    }

    /** Passes comments, labels and scripts. False at the end of the scenario. */
    private boolean skipToText(Frame frame, TjsObject owner) {
        for (; cursor.line < cursor.scenario.size(); cursor.nextLine()) {
            frame.run.work(1);
            String text = cursor.scenario.line(cursor.line);
            boolean isLabel = text.startsWith("*");
            boolean isScript = cursor.scenario.startsScript(cursor.line);
            notePlace(frame);
            if ((isLabel || isScript) && cursor.macros.isRecording()) {
                throw ScriptError.of("a macro cannot hold a label or an iscript");
            } else if (isLabel) {
                cursor.label = cursor.scenario.labelAt(cursor.line);
                Journal.of(frame).noteLabel(cursor.shortName(), cursor.label);
                Handlers.call(
                        frame,
                        owner,
                        "onLabel",
                        cursor.label,
                        Objects.<Object>requireNonNullElse(cursor.scenario.pageAt(cursor.line), Nil.VOID));
            } else if (isScript) {
                runScript(frame, owner);
            } else if (!text.startsWith(";")) {
                return true;
            }
        }
        return false;
    }

    private void runScript(Frame frame, TjsObject owner) {
        int first = cursor.line + 1;
        cursor.line = cursor.scenario.endOfScript(cursor.line);
        if (cursor.line == cursor.scenario.size()) {
            throw ScriptError.of("this iscript has no endscript");
        } else if (!cursor.branches.isSkipping()) {
            String script = IntStream.range(first, cursor.line)
                    .mapToObj(i -> cursor.scenario.line(i) + "\r\n")
                    .collect(Collectors.joining());
            Handlers.call(frame, owner, "onScript", script, cursor.shortName(), (long) first);
        }
    }

    /** An animation's script runs beside the story, and says nothing of where that is. */
    private void notePlace(Frame frame) {
        if (!Ascii.lowerCase(StorageNames.extension(cursor.storage)).equals(".asd")) {
            Journal.of(frame)
                    .noteLine(
                            new Journal.Place(cursor.shortName(), cursor.line + 1, cursor.scenario.line(cursor.line)));
        }
    }

    /** Reads a character, a line's end or a tag. True if that is one for the script. */
    private boolean readOne(Frame frame, TjsObject owner, boolean startsLine) {
        String text = cursor.text();
        int at = Math.min(cursor.column, text.length());
        if (at == text.length() || (!ignoresLineEnds && at == text.length() - 1 && text.charAt(at) == '\\')) {
            boolean breaksLine = !ignoresLineEnds && at == text.length() && !text.endsWith("[p]");
            cursor.nextLine();
            return breaksLine && give(frame, "[r eol=true]", "r", "eol", "true");
        }
        char c = text.charAt(at);
        if ((c == '@' && startsLine) || (c == '[' && !text.startsWith("[[", at))) {
            notePlace(frame);
            return readTag(frame, owner, text, at);
        }
        cursor.column = at + (c == '[' ? 2 : 1);
        return c == '\n'
                ? give(frame, "[r]", "r", "", "")
                : c != '\t' && give(frame, c == '[' ? "[[" : String.valueOf(c), "ch", "text", String.valueOf(c));
    }

    private boolean give(Frame frame, String asRecorded, String name, String attribute, String value) {
        cursor.macros.record(frame.run, asRecorded);
        result.define("tagname", name);
        if (!attribute.isEmpty()) {
            result.define(attribute, value);
        }
        return !cursor.macros.isRecording() && !cursor.branches.isSkipping();
    }

    private boolean readTag(Frame frame, TjsObject owner, String text, int at) {
        Tag tag;
        try {
            tag = TagReader.read(text, at);
        } catch (SyntaxError error) {
            throw ScriptError.of(String.valueOf(error.getMessage()));
        }
        frame.run.work(tag.end() - at);
        String name = tag.name();
        if (cursor.macros.isRecording()) {
            if (handlesOwnTags && name.equals("endmacro")) {
                cursor.macros.endRecording();
            } else {
                cursor.macros.record(
                        frame.run, tag.isLine() ? "[" + text.substring(1) + "]" : text.substring(at, tag.end()));
            }
            cursor.passOver(tag);
            return false;
        }
        boolean isBranching = handlesOwnTags && BRANCHING.contains(name);
        boolean isLive = !cursor.branches.isSkipping();
        boolean applies =
                (isLive || (isBranching && name.equals("elsif"))) && evaluateAttributes(frame, owner, tag) && isLive;
        String macro = applies ? cursor.macros.bodyOf(frame, name) : null;
        if (isBranching) {
            branch(frame, owner, name);
        } else if (applies && handlesOwnTags && OWN.contains(name)) {
            runOwn(frame, owner, tag);
            return false;
        } else if (macro != null) {
            paste(frame, tag, macro);
            cursor.macros.push(result);
            return false;
        }
        cursor.passOver(tag);
        return applies && !isBranching;
    }

    /** Fills the result, and gives what the tag's {@code cond} says. */
    private boolean evaluateAttributes(Frame frame, TjsObject owner, Tag tag) {
        boolean applies = true;
        result.define("tagname", tag.name());
        for (Tag.Attribute attribute : tag.attributes()) {
            Dictionary arguments = cursor.macros.current();
            if (attribute.form() == Tag.Form.ALL) {
                Macros.copy(arguments == null ? result : arguments, result);
                result.define("tagname", tag.name());
            } else if (attribute.name().equals("cond")) {
                applies = Values.isTrue(evaluate(frame, owner, Values.toText(frame, valueOf(frame, owner, attribute))));
            } else if (!attribute.name().isEmpty()) {
                result.define(attribute.name(), valueOf(frame, owner, attribute));
            }
        }
        return applies;
    }

    private Object valueOf(Frame frame, TjsObject owner, Tag.Attribute attribute) {
        String written = attribute.value();
        Dictionary arguments = cursor.macros.current();
        if (attribute.form() == Tag.Form.EXPRESSION) {
            Object value = evaluate(frame, owner, written);
            return value == Nil.VOID ? value : Values.toText(frame, value);
        } else if (attribute.form() == Tag.Form.TEXT || arguments == null) {
            return written;
        }
        int bar = written.indexOf('|');
        Object given =
                Objects.requireNonNullElse(arguments.member(bar < 0 ? written : written.substring(0, bar)), Nil.VOID);
        return given == Nil.VOID && bar >= 0 ? written.substring(bar + 1) : given;
    }

    private Object evaluate(Frame frame, TjsObject owner, String expression) {
        Source source = Source.generated(cursor.shortName(), "return " + expression + ";", cursor.line);
        return Global.of(frame).execute(frame, source, false, owner);
    }

    private Object evaluateExp(Frame frame, TjsObject owner, String tag) {
        if (attribute(frame, "exp").isEmpty()) {
            throw ScriptError.of("the tag '" + tag + "' needs an exp");
        }
        return evaluate(frame, owner, attribute(frame, "exp"));
    }

    private String attribute(Frame frame, String name) {
        return Values.toText(frame, Objects.requireNonNullElse(result.member(name), Nil.VOID));
    }

    private void branch(Frame frame, TjsObject owner, String name) {
        BooleanSupplier test =
                () -> name.equals("else") || Values.isTrue(evaluateExp(frame, owner, name)) != name.equals("ignore");
        switch (name) {
            case "if", "ignore" -> cursor.branches.begin(test);
            case "elsif", "else" -> cursor.branches.alternative(test);
            default -> cursor.branches.end();
        }
        frame.run.checkSize(cursor.branches.depth());
    }

    private void runOwn(Frame frame, TjsObject owner, Tag tag) {
        String name = attribute(frame, "name");
        switch (tag.name()) {
            case "emb" -> {
                paste(
                        frame,
                        tag,
                        Values.toText(frame, evaluateExp(frame, owner, "emb")).replace("[", "[["));
                return;
            }
            case "jump", "call", "return" -> {
                if (leave(frame, owner, tag)) {
                    return;
                }
            }
            case "macro" -> {
                if (name.isEmpty()) {
                    throw ScriptError.of("the tag 'macro' needs a name");
                }
                cursor.macros.beginRecording(Ascii.lowerCase(name));
            }
            case "erasemacro" -> {
                if (!cursor.macros.bodies.remove(name)) {
                    throw ScriptError.of("there is no macro '" + name + "'");
                }
            }
            case "macropop" -> cursor.macros.pop();
            default -> throw ScriptError.of("this endmacro has no macro");
        }
        cursor.passOver(tag);
    }

    /** False if the script's handler cancels it. */
    private boolean leave(Frame frame, TjsObject owner, Tag tag) {
        String storage = attribute(frame, "storage");
        String label = attribute(frame, "target");
        String handler = switch (tag.name()) {
            case "jump" -> "onJump";
            case "call" -> "onCall";
            default -> "onReturn";
        };
        Object verdict = Handlers.call(frame, owner, handler, result.asThis());
        if (verdict != null && !Values.isTrue(verdict)) {
            return false;
        } else if (tag.name().equals("return")) {
            cursor.popCall(frame, owner, storage, label);
            return true;
        } else if (tag.name().equals("call")) {
            cursor.passOver(tag);
            cursor.pushCall();
        } else if (storage.isEmpty() && label.isEmpty()) {
            return false;
        }
        cursor.goTo(frame, owner, storage, label);
        return true;
    }

    /** Puts text in the tag's place. An {@code @} line has no line break, and must not get one by that. */
    private void paste(Frame frame, Tag tag, String insertion) {
        String text = cursor.text();
        int start = Math.min(tag.start(), text.length());
        frame.run.work(frame.run.checkSize((long) text.length() + insertion.length()) / 16);
        cursor.expanded = text.substring(0, start)
                + insertion
                + text.substring(Math.min(tag.end(), text.length()))
                + (tag.isLine() && !ignoresLineEnds ? "\\" : "");
        cursor.column = start;
    }
}
