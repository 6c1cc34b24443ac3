package io.donguri.squirrel.value;

import io.donguri.runtime.value.Shape;
import io.donguri.runtime.value.SlotMap;
import org.jspecify.annotations.Nullable;

/** An instance of a class. Its slots are the class's fields, and never change in number. */
public final class Instance extends SlotMap {
    public final ClassObject type;

    /** The Java side of an instance of a built-in or host class, or of a script class that extends one. */
    public @Nullable Object payload;

    Instance(ClassObject type, Shape shape, Object[] values) {
        super(shape, values);
        this.type = type;
    }

    /** A field or a member of the class, as stored. */
    public @Nullable Object find(Object key) {
        Object field = slot(key);
        return field != null ? field : type.methods.slot(key);
    }

    /** The copy has no payload: that is for {@code _cloned} to make. */
    Instance copy() {
        return new Instance(type, shape(), copyOfValues());
    }
}
