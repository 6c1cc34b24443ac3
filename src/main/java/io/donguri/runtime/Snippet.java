package io.donguri.runtime;

/** Text that a debugger evaluates. It is compiled when it first runs, and again for a frame that it does not fit. */
public interface Snippet {
    /**
     * Runs the text as if it stood where {@code target} is, and gives the value of its last expression.
     *
     * @param caller a frame of the run that is to do the work, in the target's realm
     */
    Object run(Frame caller, Frame target);
}
