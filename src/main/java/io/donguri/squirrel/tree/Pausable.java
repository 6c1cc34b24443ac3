package io.donguri.squirrel.tree;

import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Driver;
import io.donguri.tree.Expression;

/** An expression that may have to hand control to the {@link Driver}. */
public interface Pausable extends Expression {
    /** The form for resumable code. It gives what {@link Calls#begin} gives, for a {@link PauseNodes.Pause} to take. */
    Expression pausing(boolean allowTailCall);
}
