package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** Indexes, measures and iterates Java's arrays, lists and maps for scripts. */
final class Containers {
    private static final Object ABSENT = new Object();

    private Containers() {}

    static boolean isIndexed(Object target) {
        return target instanceof List<?> || target.getClass().isArray();
    }

    static boolean hasSize(Object target) {
        return target instanceof Collection<?>
                || target instanceof Map<?, ?>
                || target.getClass().isArray();
    }

    static long size(Frame frame, Object target) {
        if (target.getClass().isArray()) {
            return Array.getLength(target);
        }
        return Outside.run(frame, () -> target instanceof Map<?, ?> map ? map.size() : ((Collection<?>) target).size());
    }

    /** Null if the index is out of range. */
    static @Nullable Object element(Frame frame, Object target, long index) {
        Object element;
        if (target instanceof List<?> list) {
            element = Outside.run(frame, () -> index >= 0 && index < list.size() ? list.get((int) index) : ABSENT);
        } else {
            element = index >= 0 && index < Array.getLength(target) ? Array.get(target, (int) index) : ABSENT;
        }
        return toScript(frame, element);
    }

    @SuppressWarnings("unchecked") // The type of a list's elements is erased, so nothing can be checked.
    static void setElement(Frame frame, Object target, long index, Object value) {
        long size = size(frame, target);
        if (index < 0 || index >= size) {
            throw ScriptError.of("the index " + index + " is out of range: the Java "
                    + (target instanceof List<?> ? "list" : "array") + " has " + size + " elements");
        }
        if (target instanceof List<?> list) {
            Object element = Conversions.toJava(HostRealm.of(frame), value);
            Outside.run(
                    frame,
                    () -> ((List<@Nullable Object>) list)
                            .set((int) index, ElementTypes.like(list.get((int) index), element)));
        } else {
            Object element = Coercion.to(target.getClass().getComponentType()).applyOrFail(frame, value, "an element");
            Array.set(target, (int) index, element == Nil.NULL ? null : element);
        }
    }

    /** Null if the map has no such key. */
    static @Nullable Object entry(Frame frame, Map<?, ?> map, Object key) {
        Object plain = Conversions.toJava(HostRealm.of(frame), key);
        return toScript(frame, Outside.run(frame, () -> {
            Object found = findKey(map, plain);
            return found == ABSENT ? ABSENT : map.get(found);
        }));
    }

    static boolean hasEntry(Frame frame, Map<?, ?> map, Object key) {
        Object plain = Conversions.toJava(HostRealm.of(frame), key);
        return Outside.run(frame, () -> findKey(map, plain) != ABSENT);
    }

    @SuppressWarnings("unchecked") // As for lists.
    static void putEntry(Frame frame, Map<?, ?> map, Object key, Object value) {
        HostRealm realm = HostRealm.of(frame);
        Object plainKey = Conversions.toJava(realm, key);
        Object plainValue = Conversions.toJava(realm, value);
        Map<@Nullable Object, @Nullable Object> untyped = (Map<@Nullable Object, @Nullable Object>) map;
        Outside.run(frame, () -> {
            Object found = findKey(map, plainKey);
            return found == ABSENT
                    ? untyped.put(plainKey, plainValue)
                    : untyped.put(found, ElementTypes.like(map.get(found), plainValue));
        });
    }

    /** Gives the value removed, or null if the map has no such key. */
    static @Nullable Object removeEntry(Frame frame, Map<?, ?> map, Object key) {
        Object plain = Conversions.toJava(HostRealm.of(frame), key);
        return toScript(frame, Outside.run(frame, () -> {
            Object found = findKey(map, plain);
            return found == ABSENT ? ABSENT : map.remove(found);
        }));
    }

    /** Null if the target cannot be iterated. Everything but a map is keyed by position. */
    static @Nullable Iterator<Map.Entry<Object, Object>> entries(Frame frame, Object target) {
        Iterator<?> source = Outside.run(frame, () -> iteratorOf(target));
        return source == null ? null : new Entries(frame, source, target instanceof Map<?, ?>);
    }

    static List<@Nullable Object> asList(Object array) {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return Array.get(array, index);
            }

            @Override
            public int size() {
                return Array.getLength(array);
            }
        };
    }

    private static @Nullable Iterator<?> iteratorOf(Object target) {
        if (target instanceof Map<?, ?> map) {
            return map.entrySet().iterator();
        }
        if (target instanceof Iterable<?> iterable) {
            return iterable.iterator();
        }
        if (target instanceof BaseStream<?, ?> stream) {
            return stream.iterator();
        }
        if (target instanceof Iterator<?> iterator) {
            return iterator;
        }
        return target.getClass().isArray() ? asList(target).iterator() : null;
    }

    private static @Nullable Object findKey(Map<?, ?> map, @Nullable Object key) {
        Object held = ElementTypes.keyIn(map, key);
        return ElementTypes.holds(map, held) ? held : ABSENT;
    }

    private static @Nullable Object toScript(Frame frame, @Nullable Object found) {
        return found == ABSENT ? null : Conversions.toScript(HostRealm.of(frame), found);
    }

    /** It reads the frame's run on each step, since a generator's frame moves from run to run. */
    private static final class Entries implements Iterator<Map.Entry<Object, Object>> {
        private final Frame frame;
        private final Iterator<?> source;
        private final boolean keyed;
        private long position;

        Entries(Frame frame, Iterator<?> source, boolean keyed) {
            this.frame = frame;
            this.source = source;
            this.keyed = keyed;
        }

        @Override
        public boolean hasNext() {
            return Outside.run(frame, source::hasNext);
        }

        @Override
        public Map.Entry<Object, Object> next() {
            @Nullable
            Object[] pair = Outside.run(frame, () -> {
                Object next = source.next();
                return keyed && next instanceof Map.Entry<?, ?> entry
                        ? new Object[] {entry.getKey(), entry.getValue()}
                        : new Object[] {position++, next};
            });
            Object[] converted = Conversions.toScript(HostRealm.of(frame), pair);
            return Map.entry(converted[0], converted[1]);
        }
    }
}
