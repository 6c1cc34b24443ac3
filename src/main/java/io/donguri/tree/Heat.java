package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import io.donguri.tree.freeze.Freezer;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a function, a loop or a {@link Part} is frozen, and when it is thawed again. Threads may race: a lost
 * count is harmless.
 *
 * <p>A frozen tree pays for itself only after many runs, since HotSpot must interpret and compile it anew. A tree that
 * takes much of the time is frozen at once, on the bet that it will go on. The smaller its share, the longer it has to
 * prove itself, so that a large program in which everything is merely warm is left alone.
 *
 * <p>Frozen code that keeps meeting cases which it left out is thawed, learns them, and is frozen again. Each time it must
 * miss more often first, and the last form handles any case itself.
 */
public final class Heat {
    private static final int RUNS_BEFORE_TIMING = 300;
    private static final int RUNS_PER_CHECK = 700;

    /** A plain node takes a few nanoseconds. Each time this long passes per node that ran, one more check is needed. */
    private static final int NANOS_PER_NODE = 150;

    /** A tree that has run this often repays its freezing, whatever its share. */
    private static final int MOST_CHECKS = 30;

    private static final int RUNS_TO_WAIT = 2000;
    private static final int MISSES_BEFORE_THAWING = 200;
    /** A miss costs about a microsecond, and compiling anew a thousand times that for each node. */
    private static final int MISSES_PER_NODE = 20;

    private static final int DEEP_MISSES = 8;
    private static final int MOST_THAWS = 6;
    private static final int EAGER_RUNS = 3;

    /** Short slices get a frozen loop compiled soon. Long ones then make them cost nothing. */
    private static final int SHORT_SLICE = 24;

    private static final int SHORT_SLICES = 4000;
    private static final int LONG_SLICE = 1000;

    private final FreezeMode mode;
    private int countdown;
    private int checks;
    private int nodeCount;
    private long lastCheckAt;
    private boolean isHot;
    private boolean hasWaited;
    private int misses;
    private int thaws;
    private int slices;
    private @Nullable Stretch frozen;

    /** The function whose {@link Routine#body} was frozen by this, if one was. */
    @Nullable
    Routine owner;

    Heat(FreezeMode mode) {
        this.mode = mode;
        this.countdown = mode == FreezeMode.ALWAYS ? 0 : mode == FreezeMode.EAGER ? EAGER_RUNS : RUNS_BEFORE_TIMING;
        this.isHot = mode != FreezeMode.HOT;
    }

    /** Null if the mode never freezes. */
    static @Nullable Heat of(FreezeMode mode) {
        return mode == FreezeMode.NEVER ? null : new Heat(mode);
    }

    /** Counts runs of the tree, and tells whether it is to be frozen. */
    boolean isDue(Statement tree, int runs) {
        countdown -= runs;
        if (countdown > 0) {
            return false;
        }
        countdown = 0;
        if (!isHot) {
            check(tree);
        } else if (nodeCount == 0 && mode == FreezeMode.HOT) {
            nodeCount = NodeType.count(tree);
        }
        return isHot;
    }

    /** Counts one run of a statement in this frame. Gives its frozen form once there is one. */
    public @Nullable Stretch warm(Statement tree, Frame frame) {
        Stretch known = frozen;
        return known == null && isDue(tree, 1) ? freezeUnlessWhole(tree, frame) : known;
    }

    /** A hot loop in a function that is called often is better frozen with all of it, from the next call on. */
    private @Nullable Stretch freezeUnlessWhole(Statement tree, Frame frame) {
        Routine routine = ((ScriptCallee) frame.function).routine();
        if (mode == FreezeMode.HOT && !hasWaited && tree instanceof Loop && routine.freezesWhole()) {
            hasWaited = true;
            countdown = RUNS_TO_WAIT;
            return null;
        }
        return freeze(tree, routine, frame);
    }

    void heatUp() {
        isHot = true;
        countdown = thaws == 0 ? 0 : countdown;
    }

    /** Whether the tree has yet to be found hot. */
    boolean isCold() {
        return !isHot;
    }

    @Nullable
    Stretch frozen() {
        return frozen;
    }

    Stretch freeze(Statement tree, Routine routine, Frame frame) {
        routine.noteNeedsOf(frame.realm());
        Stretch made = Freezer.stretch(tree, this, routine);
        misses = 0;
        slices = 0;
        frozen = made;
        return made;
    }

    /** How many passes a frozen loop is to make before it returns. */
    public int nextSlice() {
        if (slices >= SHORT_SLICES) {
            return LONG_SLICE;
        }
        slices++;
        return SHORT_SLICE;
    }

    /** Frozen code has met a case that it left out. */
    public void noteMiss() {
        int tolerated = Math.max(MISSES_BEFORE_THAWING, nodeCount * MISSES_PER_NODE) << thaws;
        if (mayFreezeAgain() && ++misses > (mode == FreezeMode.EAGER ? thaws : tolerated)) {
            thaw();
        }
    }

    /** The same in a deep recursion, where the thread's stack holds only a few more plain calls. */
    public void noteDeepMiss() {
        if (mayFreezeAgain() && ++misses > DEEP_MISSES) {
            thaw();
        }
    }

    public boolean mayFreezeAgain() {
        return thaws < MOST_THAWS;
    }

    /** Goes back to the plain tree for long enough that it learns the new cases. */
    public void thaw() {
        Routine routine = owner;
        misses = 0;
        if (frozen != null || routine != null) {
            frozen = null;
            owner = null;
            thaws++;
            countdown = mode == FreezeMode.HOT
                    ? RUNS_BEFORE_TIMING << Math.min(thaws, MOST_THAWS)
                    : mode == FreezeMode.EAGER ? EAGER_RUNS : 0;
        }
        if (routine != null) {
            routine.body = routine;
        }
    }

    private void check(Statement tree) {
        countdown = RUNS_PER_CHECK;
        long now = System.nanoTime();
        if (nodeCount == 0) {
            nodeCount = NodeType.count(tree);
        } else {
            long needed = Math.min(MOST_CHECKS, (now - lastCheckAt) / RUNS_PER_CHECK / nodeCount / NANOS_PER_NODE);
            isHot = ++checks > needed && ColdStart.OF_THIS_JVM.isOver(now);
        }
        lastCheckAt = now;
    }
}
