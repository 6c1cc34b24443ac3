package io.donguri.tree;

import io.donguri.runtime.Frame;

/** The way into a function's tree for a caller that has filled the frame itself. It gives what a {@link Body} does. */
public interface FrameBody {
    Object run(Frame frame);
}
