package io.donguri.interop;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Iterates over the keys that a map had, so that scripts may change it meanwhile. Values are read when asked for. */
public final class LiveEntries<K extends @Nullable Object> implements Iterator<Map.Entry<K, @Nullable Object>> {
    private final Map<K, @Nullable Object> map;
    private final Iterator<K> keys;
    private final Function<K, @Nullable Object> reader;
    private @Nullable LiveEntry last;

    public LiveEntries(Map<K, @Nullable Object> map, List<K> keys, Function<K, @Nullable Object> reader) {
        this.reader = reader;
        this.map = map;
        this.keys = keys.iterator();
    }

    @Override
    public boolean hasNext() {
        return keys.hasNext();
    }

    @Override
    public Map.Entry<K, @Nullable Object> next() {
        last = new LiveEntry(keys.next());
        return last;
    }

    @Override
    public void remove() {
        if (last == null) {
            throw new IllegalStateException("there is no entry to remove");
        }
        map.remove(last.key);
        last = null;
    }

    private final class LiveEntry implements Map.Entry<K, @Nullable Object> {
        private final K key;

        LiveEntry(K key) {
            this.key = key;
        }

        @Override
        public K getKey() {
            return key;
        }

        @Override
        public @Nullable Object getValue() {
            return reader.apply(key);
        }

        @Override
        public @Nullable Object setValue(@Nullable Object value) {
            return map.put(key, value);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Map.Entry<?, ?> entry
                    && Objects.equals(key, entry.getKey())
                    && Objects.equals(getValue(), entry.getValue());
        }

        @Override
        public int hashCode() {
            return Objects.hashCode(key) ^ Objects.hashCode(getValue());
        }

        @Override
        public String toString() {
            return key + "=" + getValue();
        }
    }
}
