package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.squirrel.value.Hooks;
import io.donguri.tree.Statement;
import org.jspecify.annotations.Nullable;

/** Tells the debug hook of a new line. Only code compiled after {@code enabledebuginfo} has these. */
public record LineEvent(int position) implements Statement {
    @Override
    public @Nullable Object execute(Frame frame) {
        frame.position = position;
        Hooks.of(frame).notifyOf(frame, 'l');
        return null;
    }
}
