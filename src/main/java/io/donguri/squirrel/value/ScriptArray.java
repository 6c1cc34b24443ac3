package io.donguri.squirrel.value;

import io.donguri.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/** An array. A weak reference in it is stored as such, and followed when the element is read. */
public final class ScriptArray extends ValueList {
    public ScriptArray() {}

    /** Takes the Java array over. */
    public ScriptArray(Object[] items) {
        super(items);
    }

    /** The element as stored, if the key is an integer in range. */
    public @Nullable Object at(Object key) {
        return key instanceof Long index && index >= 0 && index < size ? items[index.intValue()] : null;
    }

    /** Assigns the element if the key is an integer in range, and tells whether it is. */
    public boolean replace(Object key, Object value) {
        if (key instanceof Long index && index >= 0 && index < size) {
            items[index.intValue()] = value;
            return true;
        }
        return false;
    }
}
