package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.text.TextSearch;
import io.donguri.tjs2.library.storage.Escapes;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Values;
import org.jspecify.annotations.Nullable;

/** The methods of strings. They work on UTF-16 code units, and change the case of ASCII letters only. */
public final class StringMethods {
    private static final int ANY = Integer.MAX_VALUE;

    private StringMethods() {}

    public static @Nullable StringMethod find(String name) {
        return switch (name) {
            case "charAt" -> StringMethods::charAt;
            case "indexOf" -> StringMethods::indexOf;
            case "substring", "substr" -> StringMethods::substring;
            case "toUpperCase" -> (frame, self, args) -> changeCase(frame, self, args, name, true);
            case "toLowerCase" -> (frame, self, args) -> changeCase(frame, self, args, name, false);
            case "trim" -> StringMethods::trim;
            case "reverse" -> StringMethods::reverse;
            case "repeat" -> StringMethods::repeat;
            case "escape" -> StringMethods::escape;
            case "replace" -> StringMethods::replace;
            case "split" -> StringMethods::split;
            case "sprintf" -> Sprintf::format;
            default -> null;
        };
    }

    private static Object charAt(Frame frame, String self, Object[] args) {
        Arguments.count("charAt", args, 1, 1);
        int index = self.isEmpty() ? 0 : Values.toInt(args[0]);
        return index < 0 || index >= self.length() ? "" : self.substring(index, index + 1);
    }

    private static Object indexOf(Frame frame, String self, Object[] args) {
        Arguments.count("indexOf", args, 1, 2);
        String wanted = Values.toText(frame, args[0]);
        if (wanted.isEmpty()) {
            return -1L;
        }
        int from = args.length > 1 ? Math.max(0, Values.toInt(args[1])) : 0;
        return (long) TextSearch.indexOf(frame.run, self, wanted, from);
    }

    private static Object substring(Frame frame, String self, Object[] args) {
        Arguments.count("substring", args, 1, 2);
        int start = Values.toInt(args[0]);
        if (start < 0 || start >= self.length()) {
            return "";
        }
        int rest = self.length() - start;
        int length = args.length > 1 ? Math.max(0, Math.min(rest, Values.toInt(args[1]))) : rest;
        frame.run.work(length);
        return self.substring(start, start + length);
    }

    private static Object changeCase(Frame frame, String self, Object[] args, String method, boolean toUpper) {
        char[] text = characters(frame, self, args, method);
        for (int i = 0; i < text.length; i++) {
            text[i] = Ascii.inCase(text[i], toUpper);
        }
        return new String(text);
    }

    private static Object trim(Frame frame, String self, Object[] args) {
        Arguments.count("trim", args, 0, 0);
        frame.run.work(self.length());
        return self.trim();
    }

    private static Object reverse(Frame frame, String self, Object[] args) {
        char[] text = characters(frame, self, args, "reverse");
        for (int i = 0; i < text.length; i++) {
            text[i] = self.charAt(text.length - 1 - i);
        }
        return new String(text);
    }

    private static char[] characters(Frame frame, String self, Object[] args, String method) {
        Arguments.count(method, args, 0, 0);
        frame.run.work(self.length());
        return self.toCharArray();
    }

    private static Object repeat(Frame frame, String self, Object[] args) {
        Arguments.count("repeat", args, 1, 1);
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
        Arguments.count("replace", args, 2, ANY);
        if (Values.asObject(args[0]) == null) {
            throw Arguments.wrongType("the first argument of replace", "a RegExp", args[0]);
        }
        return Values.toObject(args[0]).invoke(frame, "replace", self, args[1]);
    }

    private static Object split(Frame frame, String self, Object[] args) {
        Arguments.count("split", args, 1, ANY);
        ArrayObject parts = ArrayClass.newArray();
        Splitter.split(frame.run, self, args[0], Arguments.flag(args, 2), parts.list);
        return parts;
    }
}
