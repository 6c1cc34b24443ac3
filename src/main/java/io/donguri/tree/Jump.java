package io.donguri.tree;

/** The ways in which a statement leaves an enclosing one. */
public enum Jump {
    BREAK,
    CONTINUE,
    /** Leaves a long chain of {@code else if}, which is a flat list and not a deep tree. */
    END_OF_CHAIN,
    /** Leaves a frozen {@link Loop} that is not finished. */
    END_OF_SLICE
}
