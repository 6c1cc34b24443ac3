package io.donguri.tree;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;

/**
 * The usual way into a function's tree, plain or frozen. It gives the function's result, or else the
 * {@link io.donguri.runtime.ScriptError} that ended it: pass what it gives to {@link Routine#result}.
 */
public interface Body {
    /** The number of arguments that a call passes without an array. */
    int DIRECT_ARGUMENTS = 4;

    /** Runs in a new frame. The function takes as many of the four arguments as it has parameters. */
    Object call(Frame caller, Callee function, Object self, Object a, Object b, Object c, Object d);
}
