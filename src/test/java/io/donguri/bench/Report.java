package io.donguri.bench;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Prints a Markdown table with a column for each contestant, row by row as the figures come in. */
record Report(List<Contestant> contestants) {
    void header(String title) {
        row(title, Contestant::label);
        row("---", contestant -> "--:");
    }

    void row(String title, Function<Contestant, String> cell) {
        StringBuilder row = new StringBuilder("| %-38s |".formatted(title));
        contestants.forEach(contestant -> row.append(" %14s |".formatted(cell.apply(contestant))));
        System.out.println(row);
    }

    /** About three significant digits. */
    static String number(double value) {
        String pattern = value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%.0f";
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, pattern, value);
    }
}
