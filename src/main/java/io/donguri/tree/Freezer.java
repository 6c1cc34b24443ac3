package io.donguri.tree;

import org.jspecify.annotations.Nullable;

/** Makes a tree fast. */
final class Freezer {
    private Freezer() {}

    static <T> T freeze(Node tree, Class<T> type) {
        return type.cast(tree.frozenForm());
    }

    static <T> @Nullable T freezeIfAffordable(Node tree, Class<T> type) {
        return freeze(tree, type);
    }
}
