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
    static final ClassDefinition DEFINITION = declare();

    private static final class Moment {
        /** Since 1970. */
        long seconds;
    }

    private DateClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type =
                new ClassDeclaration("Date", "A moment in whole seconds, seen in the JVM's default time zone");
        type.state(Moment::new);
        type.declareFinalizer();
        type.declare(
                        "Date(yearOrText?: Integer|String, month?: Integer, day?: Integer, hour?: Integer, minute?: Integer, second?: Integer)",
                        "Now; or the moment that the text or the fields name")
                .as(DateClass::construct);
        type.declare("getYear(): Integer", "The year, in full").as(getter(Field.YEAR));
        type.declare("getMonth(): Integer", "The month, from 0 for January").as(getter(Field.MONTH));
        type.declare("getDate(): Integer", "The day of the month").as(getter(Field.DAY));
        type.declare("getHours(): Integer", "The hour").as(getter(Field.HOUR));
        type.declare("getMinutes(): Integer", "The minute").as(getter(Field.MINUTE));
        type.declare("getSeconds(): Integer", "The second").as(getter(Field.SECOND));
        String sets = "A value out of range carries into the next field: day 0 is the last of the month before";
        type.declare("setYear(year: Integer)", sets).as(setter(Field.YEAR));
        type.declare("setMonth(month: Integer)", sets).as(setter(Field.MONTH));
        type.declare("setDate(day: Integer)", sets).as(setter(Field.DAY));
        type.declare("setHours(hour: Integer)", sets).as(setter(Field.HOUR));
        type.declare("setMinutes(minute: Integer)", sets).as(setter(Field.MINUTE));
        type.declare("setSeconds(second: Integer)", sets).as(setter(Field.SECOND));
        type.declare("getDay(): Integer", "The weekday, from 0 for Sunday")
                .as((frame, self, args) -> (long) calendar().weekday(moment(self).seconds));
        type.declare("getTime(): Integer", "Milliseconds since 1970")
                .as((frame, self, args) -> moment(self).seconds * 1000);
        type.declare("setTime(milliseconds: Integer)", "Sets the date from milliseconds since 1970")
                .as(DateClass::setTime);
        type.declare("getTimezoneOffset(): Integer", "The minutes that standard time is behind UTC: -540 in Japan")
                .as((frame, self, args) -> calendar().standardOffset() / -60L);
        type.declare("parse(text: String)", "Sets the date from text").as(DateClass::parse);
        return type.build();
    }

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
