package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.optional;
import static io.donguri.squirrel.library.Arguments.unknown;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Values;
import java.util.BitSet;
import java.util.HexFormat;

/** The global functions on strings. */
final class StringLibrary {
    private StringLibrary() {}

    static Object create(Root root, String name) {
        Dialect dialect = root.dialect;
        boolean isV3 = dialect == Dialect.V3;
        return switch (name) {
            case "regexp" -> RegexpClass.create(root);
            case "format" ->
                new BuiltinFunction(name, -2, ".s", (frame, self, args) -> Formatter.format(frame.run, args, dialect));
            case "printf" ->
                new BuiltinFunction(name, -2, ".s", (frame, self, args) -> {
                    frame.run.print(Formatter.format(frame.run, args, dialect));
                    return Nil.NULL;
                });
            case "strip", "lstrip", "rstrip" ->
                new BuiltinFunction(
                        name,
                        2,
                        ".s",
                        (frame, self, args) ->
                                strip(text(frame, args[0]), !name.equals("rstrip"), !name.equals("lstrip")));
            case "split" ->
                new BuiltinFunction(
                        name,
                        isV3 ? -3 : 3,
                        isV3 ? ".ssb" : ".ss",
                        (frame, self, args) -> split(
                                frame.run,
                                text(frame, args[0]),
                                text(frame, args[1]),
                                !isV3 || Values.isTrue(optional(args, 2))));
            case "escape" ->
                new BuiltinFunction(name, 2, ".s", (frame, self, args) -> escape(frame.run, text(frame, args[0])));
            case "startswith" ->
                new BuiltinFunction(
                        name, 3, ".ss", (frame, self, args) -> ((String) args[0]).startsWith(text(frame, args[1])));
            case "endswith" ->
                new BuiltinFunction(
                        name, 3, ".ss", (frame, self, args) -> ((String) args[0]).endsWith(text(frame, args[1])));
            default -> throw unknown(name);
        };
    }

    /** A string argument that is about to be read through. */
    private static String text(Frame frame, Object value) {
        String text = (String) value;
        frame.run.work(text.length());
        return text;
    }

    private static String strip(String text, boolean left, boolean right) {
        int start = 0;
        int end = text.length();
        while (left && start < end && Ascii.isBlank(text.charAt(start))) {
            start++;
        }
        while (right && start < end && Ascii.isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static ScriptArray split(Run run, String text, String separators, boolean skipEmpty) {
        if (separators.isEmpty()) {
            throw ScriptError.of("empty separators string");
        }
        BitSet separates = new BitSet();
        for (int i = 0; i < separators.length(); i++) {
            separates.set(separators.charAt(i));
        }
        ScriptArray pieces = new ScriptArray();
        int start = 0;
        for (int end = 0; end < text.length(); end++) {
            if (separates.get(text.charAt(end))) {
                if (end > start || !skipEmpty) {
                    pieces.add(run, text.substring(start, end));
                }
                start = end + 1;
            }
        }
        if (start < text.length()) {
            pieces.add(run, text.substring(start));
        }
        return pieces;
    }

    private static String escape(Run run, String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == 0) {
                out.append("\\0");
            } else if (Ascii.isControl(c)) {
                out.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
            } else {
                out.append(c == '\\' || c == '"' || c == '\'' ? "\\" : "").append(c);
            }
        }
        run.checkSize(out.length());
        return out.toString();
    }
}
