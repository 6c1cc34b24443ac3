package io.donguri.runtime.value;

/** The script values that stand for nothing. Inside the engine, Java's null is never a value: it means "absent". */
public enum Nil {
    NULL,
    /** Occurs in TJS2 only. */
    VOID
}
