package io.donguri.interop;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A side table from the host's objects, by identity, that keeps neither keys nor values alive. It never calls a key's
 * {@code hashCode} or {@code equals}. A value must hold its own key. Lookups take no lock.
 */
public final class WeakValues<V> {
    private final Map<IdentityKey, Value<V>> entries = new ConcurrentHashMap<>();
    private final ReferenceQueue<V> collected = new ReferenceQueue<>();

    public @Nullable V get(Object key) {
        Value<V> value = entries.isEmpty() ? null : entries.get(new IdentityKey(key, null));
        return value == null ? null : value.get();
    }

    void remove(Object key) {
        entries.remove(new IdentityKey(key, null));
    }

    public void put(Object key, V value) {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            entries.remove(((Value<?>) gone).key, gone);
        }
        IdentityKey weakKey = new IdentityKey(key, null);
        entries.remove(weakKey);
        entries.put(weakKey, new Value<>(weakKey, value, collected));
    }

    private static final class Value<V> extends WeakReference<V> {
        final IdentityKey key;

        Value(IdentityKey key, V value, ReferenceQueue<V> queue) {
            super(value, queue);
            this.key = key;
        }
    }
}
