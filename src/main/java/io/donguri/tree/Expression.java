package io.donguri.tree;

import io.donguri.runtime.Frame;

/** A node that gives a value. */
public interface Expression extends Node {
    Object eval(Frame frame);
}
