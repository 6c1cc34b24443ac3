package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.cString;
import static io.donguri.squirrel.library.Arguments.optional;
import static io.donguri.squirrel.value.Version.V3_1;
import static io.donguri.squirrel.value.Version.V3_2;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.Version;
import java.util.BitSet;
import java.util.HexFormat;

/** The global functions on strings. */
final class StringLibrary {
    private StringLibrary() {}

    static void declare(Declarations globals) {
        globals.declare(
                        "format(pattern: string, ...values): string",
                        "C's conversions `d i u o x X c s f e E g G`, with flags and two digits each of width and precision")
                .as((frame, self, args) -> Formatter.format(frame.run, args, globals.build));
        globals.declare("printf(pattern: string, ...values)", "Prints what `format` gives")
                .since(V3_2)
                .as((frame, self, args) -> {
                    OutputLibrary.print(frame, Formatter.format(frame.run, args, globals.build), false);
                    return Nil.NULL;
                });
        globals.declare("strip(text: string): string", "Removes ASCII blanks at both ends")
                .as((frame, self, args) -> strip(text(frame, args[0]), true, true));
        globals.declare("lstrip(text: string): string", "Removes ASCII blanks at the start")
                .as((frame, self, args) -> cString(frame, strip(text(frame, args[0]), true, false)));
        globals.declare("rstrip(text: string): string", "Removes ASCII blanks at the end")
                .as((frame, self, args) -> {
                    String text = text(frame, args[0]);
                    String stripped = strip(text, false, true);
                    boolean keepsOne =
                            stripped.isEmpty() && !text.isEmpty() && globals.build.hasDefectMendedIn(Version.V3_0);
                    return keepsOne ? text.substring(0, 1) : stripped;
                });
        globals.declare(
                        "split(text: string, separators: string, skipEmpty?: bool): array",
                        "Splits at any of the characters. Drops an empty last piece")
                .since(V3_2)
                .as((frame, self, args) -> split(frame, args, Values.isTrue(optional(args, 2))));
        globals.declare(
                        "split(text: string, separators: string): array",
                        "Splits at any of the characters. Before 3.1 it drops all empty pieces")
                .until(V3_1)
                .as((frame, self, args) -> split(frame, args, !globals.version.isAtLeast(V3_1)));
        globals.declare("startswith(text: string, prefix: string): bool", "Whether `text` begins with `prefix`")
                .since(V3_1)
                .as((frame, self, args) -> ((String) args[0]).startsWith(text(frame, args[1])));
        globals.declare("endswith(text: string, suffix: string): bool", "Whether `text` ends with `suffix`")
                .since(V3_1)
                .as((frame, self, args) -> ((String) args[0]).endsWith(text(frame, args[1])));
        globals.declare("escape(text: string): string", "Escapes quotes, backslashes and control characters")
                .since(V3_1)
                .as((frame, self, args) -> escape(frame.run, (String) args[0]));
        globals.declare("class regexp", "A regular expression").withMembers(RegexpClass::declare);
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

    private static ScriptArray split(Frame frame, Object[] args, boolean skipEmpty) {
        String text = cString(frame, text(frame, args[0]));
        String separators = text(frame, args[1]);
        if (separators.isEmpty()) {
            throw ScriptError.of("empty separators string");
        }
        if (!Root.of(frame).build.version().isAtLeast(V3_1)) {
            separators = cString(frame, separators);
        }
        BitSet separates = new BitSet();
        for (int i = 0; i < separators.length(); i++) {
            separates.set(separators.charAt(i));
        }
        ScriptArray pieces = new ScriptArray();
        int start = 0;
        for (int end = 0; end < text.length(); end++) {
            if (separates.get(text.charAt(end))) {
                frame.run.work(1);
                if (end > start || !skipEmpty) {
                    pieces.add(frame.run, text.substring(start, end));
                }
                start = end + 1;
            }
        }
        if (start < text.length()) {
            pieces.add(frame.run, text.substring(start));
        }
        return pieces;
    }

    private static String escape(Run run, String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            run.work(1);
            char c = text.charAt(i);
            if (c == 0) {
                out.append("\\0");
            } else if (Ascii.isControl(c)) {
                HexFormat.of().toHexDigits(out.append("\\x"), (byte) c);
            } else {
                out.append(c == '\\' || c == '"' || c == '\'' ? "\\" : "").append(c);
            }
        }
        run.checkSize(out.length());
        return out.toString();
    }
}
