package io.donguri.interop;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** An object as the key of a map that does not keep it alive, and never calls its {@code hashCode} or {@code equals}. */
final class IdentityKey extends WeakReference<Object> {
    private final int hash;

    IdentityKey(Object key, @Nullable ReferenceQueue<Object> queue) {
        super(key, queue);
        this.hash = System.identityHashCode(key);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        Object key = get();
        return this == other || (key != null && other instanceof IdentityKey that && that.refersTo(key));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
