package io.donguri.tree;

/**
 * Holds freezing back in a JVM that has just begun to run a large program. There it would slow a short run down, since
 * the freezer is cold too, and HotSpot is busy. So it waits for about as long as it will then take, and no run takes
 * more than twice what the better choice would have. Threads may race: that changes only how long.
 */
final class ColdStart {
    static final ColdStart OF_THIS_JVM = new ColdStart();

    /** So few are worth freezing at once. */
    private static final int FEW_FUNCTIONS = 16;

    private static final long NANOS_PER_FUNCTION = 30_000_000;
    private static final long LONGEST_WAIT_NANOS = 1_000_000_000;

    private int functions;
    private boolean hasBegun;
    private long begunAt;
    private boolean isOver;

    void countFunction() {
        if (!isOver && functions < Integer.MAX_VALUE) {
            functions++;
        }
    }

    /** The wait begins when this is first asked, which is when the first tree is hot. */
    boolean isOver(long now) {
        if (!hasBegun) {
            begunAt = now;
            hasBegun = true;
        }
        if (!isOver) {
            isOver = now - begunAt >= Math.min(LONGEST_WAIT_NANOS, (functions - FEW_FUNCTIONS) * NANOS_PER_FUNCTION);
        }
        return isOver;
    }
}
