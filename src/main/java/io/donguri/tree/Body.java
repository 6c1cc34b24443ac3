package io.donguri.tree;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;

/**
 * The usual way into a function, plain or frozen. It gives the function's result, or else the
 * {@link io.donguri.runtime.ScriptError} that ended it: pass what it gives to {@link Routine#result}.
 */
public abstract class Body {
    /** The number of arguments that a call passes without an array. */
    public static final int DIRECT_ARGUMENTS = 4;

    /**
     * The function takes as many of the four arguments as it has parameters.
     *
     * @param below what {@link Frame#beginCall} gave the caller
     * @param depth one more than the caller's
     */
    public abstract Object call(
            Frame below, int depth, Callee function, Object self, Object a, Object b, Object c, Object d);
}
