package io.donguri.squirrel.tree;

import io.donguri.tree.Statement;

/** A statement whose one child is a statement that it always runs, so that the way back to a pause leads through it. */
public interface Enclosing extends Statement {}
