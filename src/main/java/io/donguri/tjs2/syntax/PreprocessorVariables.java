package io.donguri.tjs2.syntax;

/** The names that {@code @set} and {@code @if} work on. */
public interface PreprocessorVariables {
    /** Zero for a name that was never set. */
    int get(String name);

    void set(String name, int value);
}
