package io.donguri.runtime;

/** A stretch of a source text, in chars: from {@code start} up to, but not including, {@code end}. */
public record Range(int start, int end) {
    public boolean contains(int position) {
        return start <= position && position < end;
    }
}
