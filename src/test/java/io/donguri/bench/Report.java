package io.donguri.bench;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prints a Markdown table with a column for each contestant, row by row as the figures come in. */
record Report(List<Contestant> contestants) {
    void header(String title) {
        row(title, Contestant::label);
        row("---", contestant -> "--:");
    }

    void row(String title, Function<Contestant, String> cell) {
        line(title, contestants.stream().map(cell));
    }

    static void line(String title, Stream<String> cells) {
        StringBuilder row = new StringBuilder("| %-38s |".formatted(title));
        cells.forEach(cell -> row.append(" %14s |".formatted(cell)));
        System.out.println(row);
    }

    /** For a ratio that is usually well below 1. */
    static String ratio(double value) {
        return value < 1 ? String.format(Locale.ROOT, "%.3f", value) : number(value);
    }

    /** About three significant digits. */
    static String number(double value) {
        String pattern = value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%.0f";
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, pattern, value);
    }
}
