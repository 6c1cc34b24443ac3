package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.StackRoom;
import org.jspecify.annotations.Nullable;

/**
 * Decides how deep calls stay on the thread's stack, where they are fastest, before they move to the heap. A run begins
 * with a depth that any stack holds. Only one that gets that far asks how much more its thread has.
 */
public final class DirectDepth {
    public static final int ON_ANY_STACK = 16;

    private static final int MOST = 250;

    /** In frames of {@link StackRoom}: what is left to built-ins and freezing, which is all of a 256 KB stack. */
    private static final int RESERVE = 1700;

    private static final int FRAMES_PER_CALL = 8;

    /** Measured once for each thread. The value is of a class of the JDK, so a pooled thread pins nothing of ours. */
    private static final ThreadLocal<@Nullable Integer> MEASURED = new ThreadLocal<>();

    private DirectDepth() {}

    /** Whether a call from this frame is a plain JVM call. */
    static boolean allowsCallFrom(Frame caller) {
        Run run = caller.run;
        if (caller.depth >= run.directDepth && run.directDepth == ON_ANY_STACK) {
            run.directDepth = Math.min(run.limits.depth(), ofThisThread());
        }
        return caller.depth < run.directDepth;
    }

    private static int ofThisThread() {
        Integer depth = MEASURED.get();
        if (depth == null) {
            int spare = StackRoom.measure(RESERVE + (MOST - ON_ANY_STACK) * FRAMES_PER_CALL) - RESERVE;
            depth = ON_ANY_STACK + Math.max(1, spare / FRAMES_PER_CALL);
            MEASURED.set(depth);
        }
        return depth;
    }
}
