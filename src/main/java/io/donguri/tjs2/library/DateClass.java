package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.date.DateParser;
import io.donguri.tjs2.library.date.LocalCalendar;
import io.donguri.tjs2.library.date.LocalCalendar.Field;
import io.donguri.tjs2.value.BuiltinFunction;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.function.LongSupplier;

/** The class {@code Date}: a moment in whole seconds, seen in the JVM's default time zone. */
final class DateClass {
    static final ClassDefinition DEFINITION = ClassDefinition.named("Date")
            .state(Moment::new)
            .method("finalize", 0, Builtins::doNothing)
            .method("Date", 0, DateClass::construct)
            .method("getYear", 0, getter(Field.YEAR))
            .method("getMonth", 0, getter(Field.MONTH))
            .method("getDate", 0, getter(Field.DAY))
            .method("getHours", 0, getter(Field.HOUR))
            .method("getMinutes", 0, getter(Field.MINUTE))
            .method("getSeconds", 0, getter(Field.SECOND))
            .method("setYear", 1, setter(Field.YEAR))
            .method("setMonth", 1, setter(Field.MONTH))
            .method("setDate", 1, setter(Field.DAY))
            .method("setHours", 1, setter(Field.HOUR))
            .method("setMinutes", 1, setter(Field.MINUTE))
            .method("setSeconds", 1, setter(Field.SECOND))
            .method("getDay", 0, (frame, self, args) -> (long) calendar().weekday(moment(self).seconds))
            .method("getTime", 0, (frame, self, args) -> moment(self).seconds * 1000)
            .method("setTime", 1, DateClass::setTime)
            .method("getTimezoneOffset", 0, (frame, self, args) -> calendar().standardOffset() / -60L)
            .method("parse", 1, DateClass::parse)
            .build();

    private static final class Moment {
        /** Since 1970. */
        long seconds;
    }

    private DateClass() {}

    private static Moment moment(TjsObject self) {
        return Arguments.state(self, Moment.class, "Date");
    }

    private static LocalCalendar calendar() {
        return new LocalCalendar(ZoneId.systemDefault());
    }

    private static Object construct(Frame frame, TjsObject self, Object[] args) {
        if (args.length == 0) {
            moment(self).seconds = System.currentTimeMillis() / 1000;
            return Nil.VOID;
        }
        if (Values.isString(args[0])) {
            return parse(frame, self, args);
        }
        int[] fields = {0, 0, 1, 0, 0, 0};
        for (int i = 0; i < fields.length; i++) {
            if (Arguments.given(args, i)) {
                fields[i] = Values.toInt(args[i]);
            }
        }
        return set(self, () -> calendar().moment(fields));
    }

    private static BuiltinFunction.Body getter(Field field) {
        return (frame, self, args) -> (long) calendar().get(moment(self).seconds, field);
    }

    private static BuiltinFunction.Body setter(Field field) {
        return (frame, self, args) ->
                set(self, () -> calendar().with(moment(self).seconds, field, Values.toInt(args[0])));
    }

    private static Object setTime(Frame frame, TjsObject self, Object[] args) {
        return set(self, () -> Values.toInteger(args[0]) / 1000);
    }

    private static Object parse(Frame frame, TjsObject self, Object[] args) {
        String text = Arguments.string("a date to parse", args[0]);
        frame.run.work(text.length());
        return set(self, () -> DateParser.parse(text, calendar()));
    }

    private static Object set(TjsObject self, LongSupplier seconds) {
        try {
            moment(self).seconds = seconds.getAsLong();
            return Nil.VOID;
        } catch (DateTimeException e) {
            throw ScriptError.of("not a valid date: " + e.getMessage());
        }
    }
}
