package io.donguri.runtime.memory;

import java.util.Collection;
import java.util.LinkedHashSet;

/** A Java set that a script has made. Its class tells it from the host's, which do not count as the script's. */
@SuppressWarnings("serial") // A plain set takes its place.
public final class WeighedSet extends LinkedHashSet<Object> {
    public WeighedSet(Collection<?> items) {
        super(items);
    }

    private Object writeReplace() {
        return new LinkedHashSet<>(this);
    }
}
