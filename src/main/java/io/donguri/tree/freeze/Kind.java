package io.donguri.tree.freeze;

import org.jspecify.annotations.Nullable;

/** The forms in which frozen code keeps a local. Each has a JVM variable of its own, a <em>register</em>. */
enum Kind {
    OBJECT(Object.class, Object.class),
    INTEGER(long.class, Long.class),
    FLOAT(double.class, Double.class);

    final Class<?> type;
    final Class<?> boxed;

    Kind(Class<?> type, Class<?> boxed) {
        this.type = type;
        this.boxed = boxed;
    }

    /** The kind for a value of this class. */
    static Kind of(@Nullable Class<?> type) {
        return type == Long.class ? INTEGER : type == Double.class ? FLOAT : OBJECT;
    }
}
