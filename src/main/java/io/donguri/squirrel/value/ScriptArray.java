package io.donguri.squirrel.value;

import io.donguri.runtime.ValueList;

/** An array. A weak reference in it is stored as such, and followed when the element is read. */
public final class ScriptArray extends ValueList {
    public ScriptArray() {}

    /** Takes the Java array over. */
    public ScriptArray(Object[] items) {
        super(items);
    }
}
