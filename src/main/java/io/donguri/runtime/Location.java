package io.donguri.runtime;

/** One line of a script's call stack. */
public record Location(String function, Source source, int position) {
    public int line() {
        return source.line(position);
    }

    public int column() {
        return source.column(position);
    }
}
