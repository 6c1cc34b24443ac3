package io.donguri.tree;

import io.donguri.runtime.FreezeMode;
import org.jspecify.annotations.Nullable;

/**
 * Counts the runs of a function or loop, and freezes it once it is hot. Threads may race: a lost count is harmless.
 *
 * <p>A frozen tree pays for itself only after many runs, since HotSpot must interpret and compile it anew. A tree that
 * takes much of the time is frozen at once, on the bet that it will go on. The smaller its share, the longer it has to
 * prove itself, so that a large program in which everything is merely warm is left alone.
 */
public final class Heat<T> {
    private static final int RUNS_BEFORE_TIMING = 300;
    private static final int RUNS_PER_CHECK = 700;

    /** A plain node takes a few nanoseconds. Each time this long passes per node that ran, one more check is needed. */
    private static final int NANOS_PER_NODE = 150;

    /** A tree that has run this often repays its freezing, whatever its share. */
    private static final int MOST_CHECKS = 150;

    private final Class<T> type;
    private final boolean eager;
    private int countdown;
    private int checks;
    private int nodeCount;
    private long lastCheckAt;
    private @Nullable T frozen;

    private Heat(Class<T> type, boolean eager) {
        this.type = type;
        this.eager = eager;
        this.countdown = eager ? 0 : RUNS_BEFORE_TIMING;
    }

    /** Null if the mode never freezes. */
    static <T> @Nullable Heat<T> of(Class<T> type, FreezeMode mode) {
        return mode == FreezeMode.NEVER ? null : new Heat<>(type, mode == FreezeMode.ALWAYS);
    }

    /** Counts runs of the tree. Returns its frozen form once there is one. */
    public @Nullable T warm(Node tree, int runs) {
        if (frozen == null) {
            countdown -= runs;
            if (countdown <= 0) {
                check(tree);
            }
        }
        return frozen;
    }

    private void check(Node tree) {
        countdown = RUNS_PER_CHECK;
        if (eager) {
            frozen = Freezer.freeze(tree, type);
            return;
        }
        long now = System.nanoTime();
        if (nodeCount == 0) {
            nodeCount = count(tree);
        } else if (++checks
                > Math.min(MOST_CHECKS, (now - lastCheckAt) / RUNS_PER_CHECK / nodeCount / NANOS_PER_NODE)) {
            frozen = Freezer.freezeIfPossible(tree, type);
        }
        lastCheckAt = now;
    }

    private static int count(Node node) {
        int count = 1;
        for (Node child : NodeType.children(node)) {
            count += count(child);
        }
        return count;
    }
}
