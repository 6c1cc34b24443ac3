package io.donguri.tools;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A table for a terminal: columns of figures, flush right, and last a name, whose width need not be known. */
public final class Columns {
    private final List<List<String>> rows = new ArrayList<>();

    public Columns(String... headings) {
        add(headings);
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    @Override
    public String toString() {
        int last = rows.get(0).size() - 1;
        int[] widths = new int[last];
        for (List<String> row : rows) {
            Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length()));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            for (int i = 0; i < last; i++) {
                text.append(" ".repeat(widths[i] - row.get(i).length()))
                        .append(row.get(i))
                        .append("  ");
            }
            // A script chooses some of the names, and must not steer the terminal with them.
            text.append(row.get(last).replaceAll("\\p{Cc}", "?")).append('\n');
        }
        return text.toString();
    }
}
