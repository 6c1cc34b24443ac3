package io.donguri.tree;

import io.donguri.runtime.FreezeMode;
import org.jspecify.annotations.Nullable;

/**
 * Counts the runs of a function or loop, and freezes it once it is hot. Threads may race: a lost count is harmless.
 *
 * <p>A frozen tree pays for itself only after many runs, since HotSpot must interpret and compile it anew. So the more
 * has been frozen lately in this JVM, the hotter a tree must be. A small program is frozen soon, and a large one has its
 * hottest parts frozen first.
 */
public final class Heat<T> {
    private static final int RUNS_PER_CHECK = 1_000;

    /** Each time this much has been frozen, in instructions, a tree needs one more check to qualify. */
    private static final int WEIGHT_PER_CHECK = 4_000;

    /** A tree that has run this often has repaid its freezing, whatever else is going on. */
    private static final int MOST_CHECKS = 100;

    private static final double HALF_LIFE_NANOS = 20e9;

    private static double recentWeight;
    private static long recentAt = System.nanoTime();

    private final Class<T> type;
    private final boolean eager;
    private int countdown;
    private int checks;
    private @Nullable T frozen;

    private Heat(Class<T> type, boolean eager) {
        this.type = type;
        this.eager = eager;
        this.countdown = eager ? 0 : RUNS_PER_CHECK;
    }

    /** Null if the mode never freezes. */
    static <T> @Nullable Heat<T> of(Class<T> type, FreezeMode mode) {
        return mode == FreezeMode.NEVER ? null : new Heat<>(type, mode == FreezeMode.ALWAYS);
    }

    /** Counts one run of the tree. Returns its frozen form once there is one. */
    public @Nullable T warm(Node tree) {
        if (frozen == null && --countdown < 0) {
            check(tree);
        }
        return frozen;
    }

    private void check(Node tree) {
        countdown = RUNS_PER_CHECK;
        if (eager) {
            frozen = Freezer.freeze(tree, type);
        } else if (++checks > Math.min(MOST_CHECKS, charge(0) / WEIGHT_PER_CHECK)) {
            frozen = Freezer.freezeIfPossible(tree, type);
        }
    }

    /** Adds to the weight frozen lately, and returns it. */
    static synchronized double charge(int weight) {
        long now = System.nanoTime();
        recentWeight = recentWeight * Math.pow(0.5, (now - recentAt) / HALF_LIFE_NANOS) + weight;
        recentAt = now;
        return recentWeight;
    }
}
