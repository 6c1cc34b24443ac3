package io.donguri.api;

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
}
