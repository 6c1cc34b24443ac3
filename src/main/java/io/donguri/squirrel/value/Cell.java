package io.donguri.squirrel.value;

/** Holds a local variable that is both captured by a closure and assigned. Other captured variables are copied. */
public final class Cell {
    public Object value;

    public Cell(Object value) {
        this.value = value;
    }
}
