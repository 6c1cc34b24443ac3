package io.donguri.api;

import org.jspecify.annotations.Nullable;

/** A Squirrel thread, made by {@code newthread}. It runs on the Java thread that starts or wakes it. */
public interface ScriptThread extends ScriptValue {
    /**
     * Runs the thread's function until it suspends or returns.
     *
     * @param arguments the function's arguments
     * @return the value that it passed to {@code suspend}, or its result
     * @throws DonguriException if it fails, or if the thread is not idle
     */
    @Nullable
    Object start(@Nullable Object... arguments) throws DonguriException;

    /**
     * Runs the suspended thread until it suspends again or returns.
     *
     * @param value what {@code suspend} returns in the script
     * @return the value that it passed to {@code suspend}, or its result
     * @throws DonguriException if it fails, or if the thread is not suspended
     */
    @Nullable
    Object wakeUp(@Nullable Object value) throws DonguriException;

    /**
     * As {@link #wakeUp}, but the call that suspended the thread fails, as if a native function had thrown this.
     *
     * @param error a {@link NativeError} chooses what the script catches
     * @return the value that it passed to {@code suspend}, or its result
     * @throws DonguriException if it fails, or if the thread is not suspended
     */
    default @Nullable Object wakeUpThrowing(Throwable error) throws DonguriException {
        throw new UnsupportedOperationException("wakeUpThrowing");
    }

    /** {@return whether the thread waits to be woken} */
    boolean isSuspended();
}
