package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.cString;
import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.value.Version.V3_0;
import static io.donguri.squirrel.value.Version.V3_1;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.text.TextSearch;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.Arguments.Range;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.BuiltinFunction.OnText;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Shortcut;

/** The methods of strings. */
final class StringMethods {
    private StringMethods() {}

    static void declare(Declarations methods) {
        methods.declare("len(): integer", "The number of UTF-16 units, or with `strings=bytes` of bytes")
                .shortcut(Shortcut.Operation.STRING_LENGTH, methods.build)
                .as((OnText) (frame, self, args) -> (long) ((CharSequence) self).length());
        methods.declare(
                        "slice(start?: number, end?: number): string",
                        "A part. Negative indexes count from the end. Throws if out of range")
                .as((OnText) StringMethods::slice);
        methods.declare("find(sought: string, start?: number): integer|null", "The index of `sought`, or null")
                .as((OnText) StringMethods::find);

        Implementation toLower = (frame, self, args) -> changeCase(frame, self, args, false);
        Implementation toUpper = (frame, self, args) -> changeCase(frame, self, args, true);
        String changesRange = "Changes the ASCII letters in the range, and returns the whole string";
        methods.declare("tolower(start?: number, end?: number): string", changesRange)
                .since(V3_1)
                .as(toLower);
        methods.declare("toupper(start?: number, end?: number): string", changesRange)
                .since(V3_1)
                .as(toUpper);
        methods.declare("tolower(): string", "Changes the ASCII letters")
                .until(V3_0)
                .as(toLower);
        methods.declare("toupper(): string", "Changes the ASCII letters")
                .until(V3_0)
                .as(toUpper);

        Implementation toInteger = (frame, self, args) ->
                integer(methods.profile, parse(frame, self, integer(frame, args, 0, 10), methods.build));
        String parses = "The number at the start of the string, after any blanks. Throws if there is none";
        methods.declare("tointeger(radix?: number): integer", parses)
                .since(V3_1)
                .as(toInteger);
        methods.declare("tointeger(): integer", parses).until(V3_0).as(toInteger);
        methods.declare("tofloat(): float", parses)
                .as((frame, self, args) -> methods.profile.toFloat(parse(frame, self, 10, methods.build)));
    }

    private static Object slice(Frame frame, Object self, Object[] args) {
        CharSequence text = (CharSequence) self;
        Range range = Range.of(frame, args, text.length());
        frame.run.work(range.end() - range.start());
        return text.subSequence(range.start(), range.end()).toString();
    }

    private static Object find(Frame frame, Object self, Object[] args) {
        CharSequence text = (CharSequence) self;
        String sought = cString(frame, args[0]);
        long start = integer(frame, args, 1, 0);
        if (start < 0 || start >= text.length()) {
            return Nil.NULL;
        }
        int found = TextSearch.indexOf(frame.run, text, sought, (int) start);
        boolean isCutOff = found >= 0
                && Root.profileOf(frame).byteStrings()
                && text.subSequence((int) start, found).toString().indexOf('\0') >= 0;
        return found < 0 || isCutOff ? Nil.NULL : (Object) (long) found;
    }

    private static String changeCase(Frame frame, Object self, Object[] args, boolean toUpper) {
        char[] text = ((String) self).toCharArray();
        Range range = Range.of(frame, args, text.length);
        for (int i = range.start(); i < range.end(); i++) {
            text[i] = Ascii.inCase(text[i], toUpper);
        }
        frame.run.work(text.length);
        return new String(text);
    }

    private static Number parse(Frame frame, Object self, long radix, Build build) {
        String text = cString(frame, self);
        frame.run.work(text.length());
        Number number = NumberText.parse(text, radix, build.dialect());
        if (number == null) {
            throw ScriptError.of("cannot convert the string");
        }
        if (number instanceof Long integer && build.profile().narrowIntegers()) {
            return Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, integer));
        }
        return number instanceof Double real ? (Number) build.profile().round(real) : number;
    }
}
