package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.text.TextSearch;
import io.donguri.tjs2.library.storage.Escapes;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.SequenceMethod;
import io.donguri.tjs2.value.Sequences;
import io.donguri.tjs2.value.Values;

/** The methods of strings. They work on UTF-16 code units, and change the case of ASCII letters only. */
final class StringMethods {
    static final SequenceDeclaration<CharSequence> ALL = declare();

    private StringMethods() {}

    private static SequenceDeclaration<CharSequence> declare() {
        SequenceDeclaration<CharSequence> type = new SequenceDeclaration<>("String");
        type.declareLength("The number of units");
        type.declare("charAt(index: Integer): String", "One unit, or `\"\"` outside the string")
                .as(StringMethods::charAt);
        type.declare(
                        "indexOf(text: String, from?: Integer): Integer",
                        "The first position of `text`, or -1. An empty `text` is never found")
                .as(StringMethods::indexOf);
        String cuts = "The second argument is a **length**. A start outside the string gives `\"\"`";
        type.declare("substring(start: Integer, length?: Integer): String", cuts)
                .as(StringMethods::substring);
        type.declare("substr(start: Integer, length?: Integer): String", cuts).asAliasOf("substring");
        type.declare("toUpperCase(): String", "Only ASCII letters change")
                .as(onWhole((frame, self, args) -> changeCase(frame, self, true)));
        type.declare("toLowerCase(): String", "Only ASCII letters change")
                .as(onWhole((frame, self, args) -> changeCase(frame, self, false)));
        type.declare("trim(): String", "Without the characters up to U+0020 at either end")
                .as(onWhole(StringMethods::trim));
        type.declare("reverse(): String", "The units backwards").as(onWhole(StringMethods::reverse));
        type.declare("repeat(count: Integer): String", "So many copies").as(onWhole(StringMethods::repeat));
        type.declare("escape(...ignored): String", "The text as it would be written between quotes")
                .as(onWhole(StringMethods::escape));
        type.declare(
                        "replace(pattern: RegExp, with: String|Function, ...ignored): String",
                        "The same as `pattern.replace(s, with)`. A string is not accepted as the pattern")
                .as(onWhole(StringMethods::replace));
        type.declare(
                        "split(separators: String|RegExp, unused?, dropEmpty?, ...ignored): Array",
                        "The parts. **Each character** of a string of separators separates")
                .as(onWhole(StringMethods::split));
        type.declare("sprintf(...values): String", "The string as a format, filled with the arguments")
                .as(onWhole(Sprintf::format));
        return type;
    }

    /** The other methods read a rope in place, so that a loop may call them between two appends. */
    private static SequenceMethod<CharSequence> onWhole(SequenceMethod<String> body) {
        return (frame, self, args) -> {
            frame.run.scan(self);
            return body.call(frame, self.toString(), args);
        };
    }

    private static Object charAt(Frame frame, CharSequence self, Object[] args) {
        int index = self.isEmpty() ? 0 : Values.toInt(args[0]);
        return index < 0 || index >= self.length() ? "" : Sequences.character(self.charAt(index));
    }

    private static Object indexOf(Frame frame, CharSequence self, Object[] args) {
        String wanted = Values.toText(frame, args[0]);
        if (wanted.isEmpty()) {
            return -1L;
        }
        int from = args.length > 1 ? Math.max(0, Values.toInt(args[1])) : 0;
        return (long) TextSearch.indexOf(frame.run, self, wanted, from);
    }

    private static Object substring(Frame frame, CharSequence self, Object[] args) {
        int start = Values.toInt(args[0]);
        if (start < 0 || start >= self.length()) {
            return "";
        }
        int rest = self.length() - start;
        int length = args.length > 1 ? Math.max(0, Math.min(rest, Values.toInt(args[1]))) : rest;
        frame.run.work(length);
        return self.subSequence(start, start + length).toString();
    }

    private static Object changeCase(Frame frame, String self, boolean toUpper) {
        char[] text = characters(frame, self);
        for (int i = 0; i < text.length; i++) {
            text[i] = Ascii.inCase(text[i], toUpper);
        }
        return new String(text);
    }

    private static Object trim(Frame frame, String self, Object[] args) {
        frame.run.work(self.length());
        return self.trim();
    }

    private static Object reverse(Frame frame, String self, Object[] args) {
        char[] text = characters(frame, self);
        for (int i = 0; i < text.length; i++) {
            text[i] = self.charAt(text.length - 1 - i);
        }
        return new String(text);
    }

    private static char[] characters(Frame frame, String self) {
        frame.run.work(self.length());
        return self.toCharArray();
    }

    private static Object repeat(Frame frame, String self, Object[] args) {
        int count = Math.max(0, Values.toInt(args[0]));
        frame.run.work(frame.run.checkSize((long) count * self.length()));
        return self.repeat(count);
    }

    private static Object escape(Frame frame, String self, Object[] args) {
        StringBuilder escaped = new StringBuilder();
        Escapes.append(frame.run, escaped, self);
        return escaped.toString();
    }

    private static Object replace(Frame frame, String self, Object[] args) {
        if (Values.asObject(args[0]) == null) {
            throw Arguments.wrongType("the first argument of replace", "a RegExp", args[0]);
        }
        return Values.toObject(args[0]).invoke(frame, "replace", self, args[1]);
    }

    private static Object split(Frame frame, String self, Object[] args) {
        ArrayObject parts = ArrayClass.newArray();
        Splitter.split(frame.run, self, args[0], Arguments.flag(args, 2), parts.list);
        return parts;
    }
}
