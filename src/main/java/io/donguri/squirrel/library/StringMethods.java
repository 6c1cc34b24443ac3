package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.runtime.text.TextSearch;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.Arguments.Range;
import io.donguri.squirrel.value.Dialect;

/** The methods of strings. */
final class StringMethods {
    private StringMethods() {}

    static void addTo(Methods methods) {
        methods.add("len", 1, "s", (frame, self, args) -> (long) ((String) self).length());
        methods.add("slice", -1, "snn", StringMethods::slice);
        methods.add("find", -2, "ssn", StringMethods::find);
        int arity = methods.isV3 ? -1 : 1;
        methods.add(
                "tolower",
                arity,
                methods.isV3 ? "snn" : "s",
                (frame, self, args) -> changeCase(frame, self, args, false));
        methods.add(
                "toupper",
                arity,
                methods.isV3 ? "snn" : "s",
                (frame, self, args) -> changeCase(frame, self, args, true));
        methods.add(
                "tointeger",
                arity,
                methods.isV3 ? "sn" : "s",
                (frame, self, args) -> parse(frame, self, integer(args, 0, 10), methods.dialect)
                        .longValue());
        methods.add(
                "tofloat",
                1,
                "s",
                (frame, self, args) -> parse(frame, self, 10, methods.dialect).doubleValue());
    }

    private static Object slice(Frame frame, Object self, Object[] args) {
        String text = (String) self;
        Range range = Range.of(args, text.length());
        frame.run.work(range.end() - range.start());
        return text.substring(range.start(), range.end());
    }

    private static Object find(Frame frame, Object self, Object[] args) {
        String text = (String) self;
        String sought = (String) args[0];
        long start = integer(args, 1, 0);
        if (start < 0 || start >= text.length()) {
            return Nil.NULL;
        }
        int found = TextSearch.indexOf(frame.run, text, sought, (int) start);
        return found < 0 ? Nil.NULL : (Object) (long) found;
    }

    private static String changeCase(Frame frame, Object self, Object[] args, boolean toUpper) {
        char[] text = ((String) self).toCharArray();
        Range range = Range.of(args, text.length);
        for (int i = range.start(); i < range.end(); i++) {
            text[i] = Ascii.inCase(text[i], toUpper);
        }
        frame.run.work(text.length);
        return new String(text);
    }

    private static Number parse(Frame frame, Object self, long radix, Dialect dialect) {
        String text = (String) self;
        frame.run.work(text.length());
        Number number = NumberText.parse(text, radix, dialect);
        if (number == null) {
            throw ScriptError.of("cannot convert the string");
        }
        return number;
    }
}
