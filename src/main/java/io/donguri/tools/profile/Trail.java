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
 * Where one Java thread's script is. That thread writes it into its {@link Run} with plain stores, and the sampler reads
 * it without a lock.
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
        long[] links;
        long mark;

        @Nullable
        Segment waker;

        Segment(int depth) {
            links = new long[depth];
        }
    }

    private final Sampler owner;
    private final Deque<Run> outerRuns = new ArrayDeque<>();
    private final Segment bottom = new Segment(256);
    private Segment segment = bottom;

    /** The newest run, which holds the mark and the links of {@link #segment}. */
    private volatile @Nullable Run run;

    Trail(Sampler owner) {
        this.owner = owner;
    }

    @Pure
    public static void mark(Run run, int depth, int place) {
        run.mark = (long) depth << PLACE_BITS | place;
    }

    public static void enter(Run run, int depth, long function) {
        long[] links = run.callerMarks;
        long caller = run.mark & MARK;
        if (depth < links.length && caller < (long) depth << PLACE_BITS) {
            links[depth] = caller | function;
        } else {
            enterUnusually(run, depth, function);
        }
    }

    @Pure
    public static void leave(Run run, int depth) {
        run.mark = run.callerMarks[depth];
    }

    /** What {@link #enter} takes for the function of this number. */
    static long tagOf(int function) {
        return (long) function << MARK_BITS;
    }

    private static void enterUnusually(Run run, int depth, long function) {
        if (depth >= run.callerMarks.length) {
            run.callerMarks = Arrays.copyOf(run.callerMarks, 2 * depth + 2);
        }
        // A mark that is not above is that of a call which a tail call replaced, or which an error ended.
        long caller = depthOf(run.mark) < depth ? run.mark : run.callerMarks[depth];
        run.callerMarks[depth] = (caller & MARK) | function;
    }

    void begin(Run inner) {
        Run outer = run;
        inner.mark = outer == null ? 0 : outer.mark;
        inner.callerMarks = outer == null ? bottom.links : outer.callerMarks;
        if (outer != null) {
            outerRuns.push(outer);
        }
        run = inner;
    }

    @Override
    public void end() {
        run = outerRuns.poll();
        if (run == null) {
            owner.takeBack(this);
        }
    }

    @Override
    public Object enterThread(Frame waker, Frame bottom, @Nullable Object note) {
        Segment own = note != null ? (Segment) note : new Segment(8);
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
        Run current = Objects.requireNonNull(run);
        segment.mark = current.mark;
        segment.links = current.callerMarks;
        segment = next;
        current.callerMarks = next.links;
        current.mark = next.mark;
    }

    /** For the sampler's thread. */
    Stack read(Places places) {
        List<Integer> stack = new ArrayList<>();
        Run current = run;
        if (current == null) {
            return new Stack(stack, true);
        }
        Segment newest = segment;
        for (Segment part = newest; part != null; part = part.waker) {
            long at = part == newest ? current.mark : part.mark;
            long[] known = part == newest ? current.callerMarks : part.links;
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
