package io.donguri.tree;

import io.donguri.runtime.FreezeMode;
import org.jspecify.annotations.Nullable;

/** Counts the runs of a function or loop, and freezes it once it is hot. Threads may race: a lost count is harmless. */
public final class Heat<T> {
    private static final int THRESHOLD = 1_500;
    private static final int RETRY_AFTER = 20_000;

    private final Class<T> type;
    private final boolean eager;
    private int countdown;
    private @Nullable T frozen;

    private Heat(Class<T> type, boolean eager) {
        this.type = type;
        this.eager = eager;
        this.countdown = eager ? 0 : THRESHOLD;
    }

    /** Null if the mode never freezes. */
    static <T> @Nullable Heat<T> of(Class<T> type, FreezeMode mode) {
        return mode == FreezeMode.NEVER ? null : new Heat<>(type, mode == FreezeMode.ALWAYS);
    }

    /** Counts one run of the tree. Returns its frozen form once there is one. */
    public @Nullable T warm(Node tree) {
        if (frozen == null && --countdown < 0) {
            countdown = RETRY_AFTER;
            frozen = eager ? Freezer.freeze(tree, type) : Freezer.freezeIfAffordable(tree, type);
        }
        return frozen;
    }
}
