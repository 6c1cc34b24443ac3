package io.donguri.tree;

import io.donguri.runtime.Callee;

/** A function of a script. */
public interface ScriptCallee extends Callee {
    Routine routine();
}
