package io.donguri.runtime;

import org.jspecify.annotations.Nullable;

/** What an {@link Instrument} keeps for one run, and what it is told besides what its probes tell it. */
public interface Watch {
    /** The run has ended, in whatever way. */
    void end();

    /** Called with each {@link Run#poll}. It may throw to stop the script. */
    default void poll() {}

    /** A {@code try} in this frame is about to handle the error. No script code has run since the throw. */
    default void caught(Frame frame, ScriptError error) {}

    /** The error is about to leave the run for Java. */
    default void uncaught(ScriptError error) {}

    /**
     * A Squirrel thread is started or woken. Its frames count their depth from {@code bottom}, which has no caller.
     *
     * @param note what this method gave the last time for this thread
     * @return what to keep with the thread
     */
    default @Nullable Object enterThread(Frame waker, Frame bottom, @Nullable Object note) {
        return null;
    }

    /** The thread that was entered last has suspended or ended. */
    default void leaveThread() {}
}
