package io.donguri.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A tool that watches scripts run: a debugger, a count of coverage, a profiler. It is one of an engine's {@link
 * CodeOptions}, so the code that is compiled for it serves no engine without it, and such an engine pays nothing.
 */
public interface Instrument {
    /**
     * A run begins, on the calling thread.
     *
     * @param outer this instrument's watch of the run whose call into Java led here, if it has one
     */
    Watch watch(Run run, @Nullable Watch outer);

    /** Whether it reads and assigns variables, which must then stay in frames, and in cells if they are captured. */
    default boolean showsLocals() {
        return false;
    }

    /** One of the engines that were made with it has been closed. */
    default void engineClosed() {}
}
