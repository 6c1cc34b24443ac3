package io.donguri.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A native function with a name, which scripts and error messages show, and a greatest number of arguments.
 *
 * @param name what it is called
 * @param mostArguments more than these are an error, in TJS2 too
 * @param body what it does
 */
public record NamedFunction(String name, int mostArguments, NativeFunction body) implements NativeFunction {
    /**
     * Makes one.
     *
     * @param name what it is called
     * @param mostArguments 0 or more
     * @param body what it does
     */
    public NamedFunction {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(body, "body");
        if (mostArguments < 0) {
            throw new IllegalArgumentException("mostArguments is " + mostArguments + ", but cannot be negative");
        }
    }

    /**
     * Makes one that takes any number of arguments.
     *
     * @param name what it is called
     * @param body what it does
     */
    public NamedFunction(String name, NativeFunction body) {
        this(name, Integer.MAX_VALUE, body);
    }

    @Override
    public @Nullable Object call(NativeCall call) throws Exception {
        if (call.count() > mostArguments) {
            throw new NativeError("wrong number of parameters: " + name + " takes at most " + mostArguments + ", not "
                    + call.count());
        }
        return body.call(call);
    }
}
