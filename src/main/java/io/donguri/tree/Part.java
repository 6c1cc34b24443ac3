package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import org.jspecify.annotations.Nullable;

/** A piece of a function that is too large to be frozen whole. It is frozen by itself, if it runs often. */
public record Part(Statement statement, Heat heat) implements Statement {
    public static Part of(Statement statement, FreezeMode mode) {
        return new Part(statement, new Heat(mode));
    }

    @Override
    public @Nullable Object execute(Frame frame) {
        Stretch frozen = heat.warm(statement, frame);
        return frozen == null ? statement.execute(frame) : Stretch.completion(frozen.run(frame, 0));
    }
}
