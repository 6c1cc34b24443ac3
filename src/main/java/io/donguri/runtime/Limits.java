package io.donguri.runtime;

/**
 * The {@code limit.*} options.
 *
 * @param timeMillis per call from Java, or {@link #NONE}
 * @param steps calls plus loop passes per call from Java, or {@link #NONE}
 * @param allocation bytes per call from Java, or {@link #NONE}
 * @param memory bytes that a realm keeps, or {@link #NONE}
 * @param depth script calls in progress
 * @param reentry calls in progress that went through a built-in, a metamethod or Java
 * @param nesting of source text and of data
 * @param size elements in one string, array or blob
 * @param slots members of one table, class or other object; {@code limit.size} sets it too
 */
public record Limits(
        long timeMillis,
        long steps,
        long allocation,
        long memory,
        int depth,
        int reentry,
        int nesting,
        int size,
        int slots) {
    public static final long NONE = Long.MAX_VALUE;

    /** A slot has a key and its share of an index besides its value: the memory of this many array elements. */
    private static final int ELEMENTS_PER_SLOT = 5;

    public static final Limits DEFAULT =
            new Limits(NONE, NONE, NONE, NONE, 200_000, 100, 200, defaultSize(), defaultSize() / ELEMENTS_PER_SLOT);

    /** A full array of boxed numbers, and the copy made as it grows, must fit in the heap. */
    private static int defaultSize() {
        return (int) Math.min(1 << 28, Runtime.getRuntime().maxMemory() / 48);
    }

    /** The lower of each. */
    Limits within(Limits other) {
        return new Limits(
                Math.min(timeMillis, other.timeMillis),
                Math.min(steps, other.steps),
                Math.min(allocation, other.allocation),
                Math.min(memory, other.memory),
                Math.min(depth, other.depth),
                Math.min(reentry, other.reentry),
                Math.min(nesting, other.nesting),
                Math.min(size, other.size),
                Math.min(slots, other.slots));
    }

    boolean metered() {
        return timeMillis != NONE || steps != NONE || allocation != NONE;
    }
}
