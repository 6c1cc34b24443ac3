package io.donguri.tree;

import io.donguri.runtime.FreezeMode;
import io.donguri.tree.freeze.Freezer;
import org.jspecify.annotations.Nullable;

/**
 * Counts the runs of a function or loop, and tells when it is hot. Threads may race: a lost count is harmless.
 *
 * <p>A frozen tree pays for itself only after many runs, since HotSpot must interpret and compile it anew. A tree that
 * takes much of the time is frozen at once, on the bet that it will go on. The smaller its share, the longer it has to
 * prove itself, so that a large program in which everything is merely warm is left alone.
 */
public final class Heat {
    private static final int RUNS_BEFORE_TIMING = 300;
    private static final int RUNS_PER_CHECK = 700;

    /** A plain node takes a few nanoseconds. Each time this long passes per node that ran, one more check is needed. */
    private static final int NANOS_PER_NODE = 150;

    /** A tree that has run this often repays its freezing, whatever its share. */
    private static final int MOST_CHECKS = 150;

    private final FreezeMode mode;
    private int countdown = RUNS_BEFORE_TIMING;
    private int checks;
    private int nodeCount;
    private long lastCheckAt;
    private boolean isHot;
    private @Nullable Statement frozenLoop;

    private Heat(FreezeMode mode) {
        this.mode = mode;
        this.isHot = mode == FreezeMode.ALWAYS;
    }

    /** Null if the mode never freezes. */
    static @Nullable Heat of(FreezeMode mode) {
        return mode == FreezeMode.NEVER ? null : new Heat(mode);
    }

    /** Counts runs of the tree, and tells whether it is hot. */
    boolean warm(Node tree, int runs) {
        if (!isHot) {
            countdown -= runs;
            if (countdown <= 0) {
                check(tree);
            }
        }
        return isHot;
    }

    /** Counts a pass of the loop. Gives its frozen form once there is one. */
    public @Nullable Statement warm(Loop loop) {
        if (frozenLoop == null && warm(loop, 1)) {
            frozenLoop = Freezer.freeze(loop, Statement.class, mode);
        }
        return frozenLoop;
    }

    private void check(Node tree) {
        countdown = RUNS_PER_CHECK;
        long now = System.nanoTime();
        if (nodeCount == 0) {
            nodeCount = count(tree);
        } else {
            isHot = ++checks > Math.min(MOST_CHECKS, (now - lastCheckAt) / RUNS_PER_CHECK / nodeCount / NANOS_PER_NODE);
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
