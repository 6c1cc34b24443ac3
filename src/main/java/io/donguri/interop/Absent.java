package io.donguri.interop;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the host's own Bindings hold for TJS2's void, which must not come back as null, and which some Bindings would
 * refuse as null. It is serialized as null all the same, so that a store of variables holds nothing of the engine.
 */
public final class Absent implements Serializable {
    public static final Absent VOID = new Absent();

    private static final long serialVersionUID = 1L;

    private Absent() {}

    private @Nullable Object writeReplace() {
        return null;
    }

    @Override
    public String toString() {
        return "void";
    }
}
