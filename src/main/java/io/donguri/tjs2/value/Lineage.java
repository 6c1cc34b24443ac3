package io.donguri.tjs2.value;

import org.jspecify.annotations.Nullable;

/**
 * The classes that have run on an object, the latest first. Objects of one script class share theirs.
 *
 * @param state what a built-in class keeps for this one object
 */
record Lineage(
        String className, @Nullable Object state, @Nullable Lineage earlier) {}
