package io.donguri.interop;

import io.donguri.runtime.Frame;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Runs the legs of asynchronous calls on the threads that complete their stages. One leg may complete the next one's
 * stage, without end, so from a small depth on they are queued and not nested.
 */
final class Legs {
    private static final int DEEPEST = 8;

    /** Null outside a leg, so that a pooled thread keeps nothing alive. */
    private static final ThreadLocal<@Nullable Legs> OF_THIS_THREAD = new ThreadLocal<>();

    private final Deque<Runnable> queued = new ArrayDeque<>(1);
    private int depth;

    private Legs() {}

    /** For a thread that is about to block, perhaps for the very legs that it has queued. */
    static void handOver() {
        Legs legs = OF_THIS_THREAD.get();
        while (legs != null && !legs.queued.isEmpty()) {
            Runnable leg = legs.queued.element();
            AsyncCall.BLOCKING.execute(() -> run(leg));
            legs.queued.remove();
        }
    }

    static void run(Runnable leg) {
        Legs known = OF_THIS_THREAD.get();
        Legs legs = known != null ? known : new Legs();
        legs.queued.add(leg);
        if (legs.depth == DEEPEST) {
            return;
        }
        // A script that has completed the stage is not to pay for the one that waited.
        Frame caller = Outside.caller();
        Outside.restore(null);
        OF_THIS_THREAD.set(legs);
        legs.depth++;
        try {
            for (Runnable next = legs.queued.poll(); next != null; next = legs.queued.poll()) {
                next.run();
            }
        } finally {
            legs.depth--;
            OF_THIS_THREAD.set(known);
            Outside.restore(caller);
        }
    }
}
