package io.donguri.api;

import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A script's function. It keeps the globals that it was defined under. */
public interface ScriptFunction extends ScriptValue {
    /**
     * Calls the function with the root table or global object as {@code this}.
     *
     * @param arguments the arguments
     * @return its result
     * @throws DonguriException if it fails
     */
    @Nullable
    Object call(@Nullable Object... arguments) throws DonguriException;

    /**
     * Calls the function with a chosen {@code this}. In TJS2 that acts as {@code incontextof}. In Squirrel, a function from {@code bindenv}
     * keeps its environment.
     *
     * @param self the function's {@code this}
     * @param arguments the arguments
     * @return its result
     * @throws DonguriException if it fails
     */
    @Nullable
    Object callOn(@Nullable Object self, @Nullable Object... arguments) throws DonguriException;

    /**
     * Calls the function so that it may {@linkplain NativeCall#await await}. The limits span the whole call, waiting
     * included, and cancelling the stage's future stops the script.
     *
     * <p>A Squirrel function runs on this thread until it first awaits, holds no thread while it waits, and goes on in
     * the thread that completes what it waited for. TJS2 cannot suspend, so it gets a thread of its own.
     *
     * @param arguments the arguments
     * @return its result, or else a {@link DonguriException}
     */
    default CompletionStage<@Nullable Object> callAsync(@Nullable Object... arguments) {
        throw new UnsupportedOperationException("callAsync");
    }

    /**
     * As {@link #callAsync}, but the script begins and always goes on in the executor.
     *
     * @param executor if it refuses a task, the call ends with that exception
     * @param arguments the arguments
     * @return its result, or else a {@link DonguriException}
     */
    default CompletionStage<@Nullable Object> callAsyncIn(Executor executor, @Nullable Object... arguments) {
        throw new UnsupportedOperationException("callAsyncIn");
    }
}
