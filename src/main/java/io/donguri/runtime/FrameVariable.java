package io.donguri.runtime;

/** A variable that a frame has in scope, as a debugger sees it. */
public interface FrameVariable {
    String name();

    /** Whether it belongs to a function around the frame's own. */
    boolean isCaptured();

    Object value();

    void assign(Object value);
}
