package io.donguri.tree;

import io.donguri.runtime.Frame;
import org.jspecify.annotations.Nullable;

/** A node that is run for its effect. */
public interface Statement extends Node {
    /** Returns null to go on with the next statement, a {@link Jump}, or else the value that the function returns. */
    @Nullable
    Object execute(Frame frame);
}
