package io.donguri.tjs2.value;

import io.donguri.runtime.value.Shape;

/** An object whose absent members read as void. */
public final class Dictionary extends PlainObject {
    private static final Lineage LINEAGE = new Lineage("Dictionary", null, null);

    public Dictionary() {
        super(true);
        lineage = LINEAGE;
    }

    /** Takes the values over. */
    public Dictionary(Shape shape, Object[] values) {
        super(shape, values);
        lineage = LINEAGE;
    }

    @Override
    boolean defaultsToVoid(Object key) {
        return true;
    }
}
