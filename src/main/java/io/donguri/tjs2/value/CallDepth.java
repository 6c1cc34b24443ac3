package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.StackRoom;

/**
 * Ends runaway recursion while the thread still has stack to spare. TJS2 calls are JVM calls, and how many fit depends
 * on the thread. An actual overflow could strike while a class initializes, which would spoil that class for good. So
 * each time a run goes a stretch deeper than before, it first makes sure that there is room.
 */
public final class CallDepth {
    /** How deep a run may go before it first looks. */
    public static final int UNCHECKED = 96;

    private static final int STRETCH = 24;

    /** From 30 KB of frames when compiled to 70 KB when interpreted. */
    private static final int PROBE_FRAMES = 320;

    private CallDepth() {}

    /** Counts one call from this frame. */
    static void enter(Frame caller) {
        Run run = caller.run;
        if (caller.depth >= run.directDepth) {
            deepen(run, caller.depth);
        }
        run.step();
    }

    private static void deepen(Run run, int depth) {
        if (depth >= run.limits.depth()) {
            throw ScriptError.tooDeep(run.limits);
        }
        if (StackRoom.measure(PROBE_FRAMES) < PROBE_FRAMES) {
            // The next recursion may have larger frames, so it must look again.
            run.directDepth = Math.min(UNCHECKED, run.directDepth);
            // An overflow takes as long as thousands of steps, and a script that catches it may cause many.
            run.charge(PROBE_FRAMES);
            throw ScriptError.stackExhausted();
        }
        run.directDepth = (int) Math.min(run.limits.depth(), (long) depth + STRETCH);
    }
}
