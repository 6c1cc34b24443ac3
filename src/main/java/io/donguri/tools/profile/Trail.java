package io.donguri.tools.profile;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Pure;
import io.donguri.runtime.Run;
import io.donguri.runtime.Watch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where one Java thread's script is. That thread writes it with plain stores, and the sampler reads it without a lock.
 *
 * <p>A <em>mark</em> is a depth and the number of a {@linkplain Places place} in one long. Each statement stores its
 * mark. A function that is entered keeps its caller's mark as the <em>link</em> of its own depth, and puts it back as it
 * returns. So the links lead from the last mark down the stack, and nothing needs undoing when an error skips a return.
 */
public final class Trail implements Watch {
    private static final int PLACE_BITS = 20;
    static final int MOST_PLACES = 1 << PLACE_BITS;

    /** A link has the function that made it above the mark. */
    private static final int MARK_BITS = Long.SIZE - PLACE_BITS;

    private static final long MARK = (1L << MARK_BITS) - 1;

    /**
     * The calls on a stack, newest first.
     *
     * @param isWhole false if the script moved on while it was read, so that only the newest are known
     */
    record Stack(List<Integer> places, boolean isWhole) {}

    /** A Squirrel thread counts depth by itself, so it has links of its own, and keeps them while it waits. */
    private static final class Segment {
        long[] links = new long[8];
        long mark;

        @Nullable
        Segment waker;
    }

    private final Sampler owner;
    private final Deque<Long> outerMarks = new ArrayDeque<>();
    private Segment segment = new Segment();
    private long[] links = segment.links;
    private long mark;

    Trail(Sampler owner) {
        this.owner = owner;
        grow(255);
    }

    @Pure
    public static void mark(Run run, int watch, int depth, int place) {
        ((Trail) run.watches[watch]).mark = (long) depth << PLACE_BITS | place;
    }

    public static void enter(Run run, int watch, int depth, int function) {
        Trail trail = (Trail) run.watches[watch];
        if (depth >= trail.links.length) {
            trail.grow(depth);
        }
        // A mark that is not above is that of a call which a tail call replaced, or which an error ended.
        long caller = depthOf(trail.mark) < depth ? trail.mark : trail.links[depth];
        trail.links[depth] = (caller & MARK) | (long) function << MARK_BITS;
    }

    @Pure
    public static void leave(Run run, int watch, int depth) {
        Trail trail = (Trail) run.watches[watch];
        trail.mark = trail.links[depth];
    }

    private void grow(int depth) {
        links = Arrays.copyOf(links, 2 * depth + 2);
        segment.links = links;
    }

    void begin() {
        outerMarks.push(mark);
    }

    @Override
    public void end() {
        mark = outerMarks.pop();
        if (outerMarks.isEmpty()) {
            owner.takeBack(this);
        }
    }

    @Override
    public Object enterThread(Frame waker, Frame bottom, @Nullable Object note) {
        Segment own = note != null ? (Segment) note : new Segment();
        own.waker = segment;
        switchTo(own);
        return own;
    }

    @Override
    public void leaveThread() {
        Segment left = segment;
        switchTo(Objects.requireNonNull(left.waker));
        left.waker = null;
    }

    private void switchTo(Segment next) {
        segment.mark = mark;
        segment = next;
        links = next.links;
        mark = next.mark;
    }

    /** For the sampler's thread. */
    Stack read(Places places) {
        List<Integer> stack = new ArrayList<>();
        long at = mark;
        for (Segment part = segment; part != null; part = part.waker, at = part == null ? 0 : part.mark) {
            long[] known = part.links;
            for (int depth = depthOf(at); depth > 0; depth = depthOf(at)) {
                int place = (int) at & (MOST_PLACES - 1);
                stack.add(place);
                at = depth < known.length ? known[depth] : 0;
                if (at >>> MARK_BITS != places.functionOf(place) || depthOf(at) >= depth) {
                    return new Stack(stack, false);
                }
            }
        }
        return new Stack(stack, true);
    }

    private static int depthOf(long mark) {
        return (int) ((mark & MARK) >>> PLACE_BITS);
    }
}
