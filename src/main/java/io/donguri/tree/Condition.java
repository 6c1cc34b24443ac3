package io.donguri.tree;

import io.donguri.runtime.Frame;

/** A node that decides a branch, without making a value of the answer. */
public interface Condition extends Node {
    boolean test(Frame frame);
}
