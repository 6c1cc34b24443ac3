package io.donguri.tjs2.library.date;

import static io.donguri.tjs2.library.date.DateWords.NONE;

import io.donguri.runtime.text.Ascii;
import java.time.DateTimeException;
import java.util.Locale;

/**
 * Reads a date string. Blanks between tokens and the case of letters do not matter.
 *
 * <pre>
 * date     = [weekday [","]] (numeric | named) [zone] [("+" | "-") hhmm] ["(" anything ")"]
 * numeric  = year ("/" | "-") month ("/" | "-") day time
 * named    = (day ["-"] name | name ["-"] day) (["-"] year time | time year)
 * time     = [am | pm] clock | clock (am | pm)
 * clock    = hour ":" minute [":" second ["." fraction]]
 * </pre>
 *
 * A hyphen may stand before the year only if one stands between day and month.
 */
public final class DateParser {
    private final String text;
    private int position;
    private String token = "";
    private int year;
    private int month;
    private int day;
    private int hour;
    private int minute;
    private int second;

    private DateParser(String text) {
        this.text = text;
    }

    /**
     * The seconds since 1970 that the text names. Without a zone it is the calendar's standard time.
     *
     * @throws DateTimeException with the reason, if the text is no date
     */
    public static long parse(String text, LocalCalendar calendar) {
        return new DateParser(text).date(calendar);
    }

    private long date(LocalCalendar calendar) {
        advance();
        if (DateWords.isWeekday(token)) {
            advance();
            accept(",");
        }
        dayAndTime();
        int[] fields = {year > 99 ? year : year + (year <= 50 ? 2000 : 1900), month, day, hour, minute, second};
        int offset = zoneOffset();
        if (token.equals("(")) {
            int close = text.indexOf(')', position);
            position = close < 0 ? text.length() : close;
            advance();
            expect(")");
        }
        if (!token.isEmpty()) {
            throw expected("a time zone or the end");
        }
        return offset == NONE ? calendar.moment(fields) : LocalCalendar.utcMoment(fields) - offset;
    }

    private void dayAndTime() {
        boolean hyphenated;
        if (atNumber()) {
            int first = number("a day");
            hyphenated = accept("-");
            if (hyphenated ? atNumber() : accept("/")) {
                numeric(first);
                return;
            }
            day = first;
            monthName();
        } else {
            monthName();
            hyphenated = accept("-");
            day = number("a day");
        }
        if ((hyphenated && accept("-")) || (atNumber() && !colonFollows())) {
            year = number("a year");
            time();
        } else {
            time();
            year = number("a year");
        }
    }

    private void numeric(int first) {
        year = first;
        month = number("a month") - 1;
        if (!accept("-")) {
            expect("/");
        }
        day = number("a day");
        time();
    }

    private void monthName() {
        month = DateWords.month(token);
        if (month == NONE) {
            throw expected("a month");
        }
        advance();
    }

    private void time() {
        boolean afternoon = accept("pm");
        boolean halfNamed = afternoon || accept("am");
        hour = number("a time of day");
        expect(":");
        minute = number("minutes");
        if (accept(":")) {
            second = number("seconds");
            if (accept(".")) {
                number("a fraction of a second");
            }
        }
        if (afternoon || (!halfNamed && !accept("am") && accept("pm"))) {
            hour += 12;
        }
    }

    /** The named zone plus the written offset, in seconds; NONE if there is neither. */
    private int zoneOffset() {
        int named = DateWords.zone(token);
        int offset = 0;
        if (named != NONE) {
            offset = seconds(named);
            advance();
        }
        int sign = accept("+") ? 1 : accept("-") ? -1 : 0;
        if (sign != 0) {
            return offset + sign * seconds(number("an offset such as 0900"));
        }
        return named == NONE ? NONE : offset;
    }

    private static int seconds(int hhmm) {
        return hhmm / 100 * 3600 + hhmm % 100 * 60;
    }

    private int number(String what) {
        if (!atNumber()) {
            throw expected(what);
        }
        int value = 0;
        for (int i = 0; i < token.length(); i++) {
            value = value * 10 + token.charAt(i) - '0';
        }
        advance();
        return value;
    }

    private boolean atNumber() {
        return !token.isEmpty() && Ascii.isDigit(token.charAt(0));
    }

    private boolean colonFollows() {
        skipBlanks();
        return peek() == ':';
    }

    private boolean accept(String wanted) {
        boolean found = token.equals(wanted);
        if (found) {
            advance();
        }
        return found;
    }

    private void expect(String wanted) {
        if (!accept(wanted)) {
            throw expected("'" + wanted + "'");
        }
    }

    private DateTimeException expected(String what) {
        return new DateTimeException(
                "expected " + what + ", found " + (token.isEmpty() ? "the end" : "'" + token + "'"));
    }

    private void advance() {
        skipBlanks();
        int start = position;
        if (Ascii.isDigit(peek())) {
            position = Ascii.endOfDigits(text, position);
        } else if (Ascii.isLetter(peek())) {
            skipLetters();
            if (peek() == '.') {
                position++;
                skipLetters();
            }
        } else if (position < text.length()) {
            position++;
        }
        token = text.substring(start, position).toLowerCase(Locale.ROOT);
    }

    private void skipLetters() {
        while (Ascii.isLetter(peek())) {
            position++;
        }
    }

    private void skipBlanks() {
        while (Ascii.isBlank(peek())) {
            position++;
        }
    }

    private char peek() {
        return position < text.length() ? text.charAt(position) : 0;
    }
}
