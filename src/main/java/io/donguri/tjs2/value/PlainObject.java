package io.donguri.tjs2.value;

import io.donguri.runtime.value.Shape;

/** An object whose slots inline caches may write directly. */
public abstract class PlainObject extends TjsObject {
    PlainObject(boolean isOwnContext) {
        super(isOwnContext);
    }

    PlainObject(Shape shape, Object[] values) {
        super(shape, values);
    }
}
