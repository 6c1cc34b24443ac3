package io.donguri.tree;

/**
 * Marks an operator that mostly takes numbers, and gives one unless it is a {@link Condition}. It is a hint for
 * freezing: a local that a loop assigns from it is worth keeping unboxed.
 */
public interface Numeric extends Node {
    @Override
    default boolean onlyUnboxes(Node child) {
        return true;
    }
}
