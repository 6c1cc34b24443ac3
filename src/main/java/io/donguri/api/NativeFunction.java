package io.donguri.api;

import org.jspecify.annotations.Nullable;

/**
 * A script function written in Java. Put one into any Bindings, and scripts see a function of their own language that
 * takes any number of arguments.
 *
 * <pre>{@code
 * engine.put("multiply", (NativeFunction) call -> call.getLong(0) * call.getLong(1));
 * }</pre>
 */
@FunctionalInterface
public interface NativeFunction {
    /**
     * Runs the function.
     *
     * @param call {@code this} and the arguments
     * @return the result
     * @throws Exception an error that the script can catch; {@link NativeError} chooses what it catches
     */
    @Nullable
    Object call(NativeCall call) throws Exception;
}
