package io.donguri.tools.profile;

import io.donguri.tools.Columns;
import io.donguri.tools.ScriptFolders;
import io.donguri.tools.profile.Places.Place;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** What a sampler had seen at one moment. */
public record Samples(List<Stack> stacks) {
    private static final int MOST_ROWS = 15;

    /** The oldest call comes first. */
    public record Stack(List<Place> calls, long samples, long nanos) {}

    /**
     * A line of a table.
     *
     * @param samples those in which it was running itself, which its self time comes from
     * @param totalNanos also the time of all that it called
     */
    public record Row(Place place, long samples, long selfNanos, long totalNanos) {
        private Row plus(Row other) {
            return new Row(place, samples + other.samples, selfNanos + other.selfNanos, totalNanos + other.totalNanos);
        }
    }

    /** The most self time first, as for {@link #lines}. */
    public List<Row> functions() {
        return rows(place -> new Place(place.function(), place.function().line()));
    }

    public List<Row> lines() {
        return rows(UnaryOperator.identity());
    }

    private List<Row> rows(UnaryOperator<Place> rowOf) {
        Map<Place, Row> rows = new LinkedHashMap<>();
        for (Stack stack : stacks) {
            Place newest = rowOf.apply(stack.calls.get(stack.calls.size() - 1));
            rows.merge(newest, new Row(newest, stack.samples, stack.nanos, 0), Row::plus);
            stack.calls.stream()
                    .map(rowOf)
                    .distinct()
                    .forEach(place -> rows.merge(place, new Row(place, 0, 0, stack.nanos), Row::plus));
        }
        return rows.values().stream()
                .sorted(Comparator.comparingLong(Row::selfNanos)
                        .thenComparingLong(Row::totalNanos)
                        .reversed())
                .toList();
    }

    long nanos() {
        return stacks.stream().mapToLong(Stack::nanos).sum();
    }

    /** For a terminal. */
    public String table() {
        long samples = stacks.stream().mapToLong(Stack::samples).sum();
        if (samples == 0) {
            return "No samples: the scripts ran for less than a millisecond or so.\n";
        }
        return samples + " samples in " + TimeUnit.NANOSECONDS.toMillis(nanos()) + " ms\n\n"
                + table("Function", functions()) + "\n" + table("Line", lines());
    }

    private String table(String heading, List<Row> rows) {
        Columns table = new Columns("Self ms", "%", "Total ms", "%", heading);
        for (Row row : rows.subList(0, Math.min(rows.size(), MOST_ROWS))) {
            Places.Function function = row.place.function();
            table.add(
                    millis(row.selfNanos),
                    percent(row.selfNanos),
                    millis(row.totalNanos),
                    percent(row.totalNanos),
                    function.title() + " (" + ScriptFolders.shown(function.file()) + ":" + row.place.line() + ")");
        }
        return table + (rows.size() > MOST_ROWS ? "... " + (rows.size() - MOST_ROWS) + " more\n" : "");
    }

    private static String millis(long nanos) {
        return String.valueOf(Math.round(nanos / 1e6));
    }

    private String percent(long nanos) {
        return String.format(Locale.ROOT, "%.1f", 100.0 * nanos / nanos());
    }
}
