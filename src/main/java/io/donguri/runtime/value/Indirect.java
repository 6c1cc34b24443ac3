package io.donguri.runtime.value;

/** What can lie in a slot in place of its value. So one test tells whether a read needs more than a load. */
public abstract class Indirect extends ScriptObject {
    protected Indirect() {}
}
