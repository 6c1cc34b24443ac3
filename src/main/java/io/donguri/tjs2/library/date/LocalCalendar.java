package io.donguri.tjs2.library.date;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneRules;

/**
 * Converts between seconds since 1970 and the calendar fields of one time zone, as C's {@code mktime} and {@code
 * localtime} do for the reference. A field outside its range overflows into its neighbours. Fields that a script
 * supplies are standard time, and changing one field keeps the daylight saving of the old moment.
 */
public final class LocalCalendar {
    /** The fields of a date, in the order of the constructor's arguments. Months count from 0. */
    public enum Field {
        YEAR(0),
        MONTH(1),
        DAY(2),
        HOUR(3),
        MINUTE(4),
        SECOND(5);

        private final int position;

        Field(int position) {
            this.position = position;
        }
    }

    /** Scripts see times as 64-bit milliseconds. */
    private static final long MAX_SECONDS = Long.MAX_VALUE / 1000;

    private final ZoneRules rules;

    public LocalCalendar(ZoneId zone) {
        rules = zone.getRules();
    }

    /** The seconds by which the zone's standard time is ahead of UTC today. */
    public int standardOffset() {
        return rules.getStandardOffset(Instant.now()).getTotalSeconds();
    }

    /**
     * The moment that these fields name in standard time.
     *
     * @throws DateTimeException if it is out of range
     */
    public long moment(int... fields) {
        long local = utcMoment(fields);
        return local - rules.getStandardOffset(Instant.ofEpochSecond(local)).getTotalSeconds();
    }

    /**
     * The moment with one field replaced.
     *
     * @throws DateTimeException if it is out of range
     */
    public long with(long moment, Field field, int value) {
        int[] fields = fields(moment);
        fields[field.position] = value;
        return moment(fields)
                - rules.getDaylightSavings(Instant.ofEpochSecond(moment)).toSeconds();
    }

    public int get(long moment, Field field) {
        return fields(moment)[field.position];
    }

    /** The day of the week, from 0 for Sunday. */
    public int weekday(long moment) {
        return local(moment).getDayOfWeek().getValue() % 7;
    }

    static long utcMoment(int... fields) {
        long days = LocalDate.of(fields[0], 1, 1).plusMonths(fields[1]).toEpochDay() + fields[2] - 1;
        long seconds = ((days * 24 + fields[3]) * 60 + fields[4]) * 60 + fields[5];
        if (Math.abs(seconds) > MAX_SECONDS) {
            throw new DateTimeException("too far from 1970");
        }
        return seconds;
    }

    private int[] fields(long moment) {
        LocalDateTime t = local(moment);
        return new int[] {
            t.getYear(), t.getMonthValue() - 1, t.getDayOfMonth(), t.getHour(), t.getMinute(), t.getSecond()
        };
    }

    private LocalDateTime local(long moment) {
        return LocalDateTime.ofEpochSecond(moment, 0, rules.getOffset(Instant.ofEpochSecond(moment)));
    }
}
