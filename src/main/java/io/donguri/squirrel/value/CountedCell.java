package io.donguri.squirrel.value;

import io.donguri.runtime.value.ScriptObject;

/** A {@link Cell} that references can be counted to, for {@code lifetimes=exact}. It is never a value. */
public final class CountedCell extends ScriptObject {
    public Object value;

    public CountedCell(Object value) {
        this.value = value;
    }
}
