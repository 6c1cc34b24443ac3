package io.donguri.runtime.value;

import io.donguri.runtime.Inline;
import io.donguri.runtime.Snapshot;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The inline cache of one place in a script that names a member.
 *
 * <p>It remembers the position at which the name was last found, and checks that guess against the shape's keys. So one
 * entry serves every shape that has the name at that position, hash tables included. Any value of the guess is safe, so
 * threads share the cache without a lock, and it holds nothing of any realm.
 */
public final class SlotCache {
    /** Interned, so that a hit is one comparison of references. */
    public final String name;

    /** The Java method that was last called here. It is weak, since a script may outlive a host's class loader. */
    public @Nullable WeakReference<Object> javaMethod;

    private final long summaryBit;
    private int guess;
    private @Nullable Shape lastTransition;

    public SlotCache(String name) {
        this.name = name.intern();
        this.summaryBit = Shape.summaryBit(KeyHash.usual(name));
    }

    /** The name's position in the map's values, or -1. */
    @Inline
    public static int find(SlotCache cache, SlotMap map) {
        int position = cache.guess();
        if (isAt(map, position, cache.name())) {
            return position;
        }
        return isSurelyAbsent(map, cache.summaryBit()) ? -1 : cache.search(map);
    }

    @Snapshot
    public int guess() {
        return guess;
    }

    @Snapshot
    public String name() {
        return name;
    }

    @Snapshot
    public long summaryBit() {
        return summaryBit;
    }

    @Snapshot
    public boolean callsJava() {
        return javaMethod != null;
    }

    @SuppressWarnings("ReferenceEquality") // An equal key that is not interned is found, and replaced, by search.
    public static boolean isAt(SlotMap map, int position, String name) {
        @Nullable Object[] keys = map.shape.keys;
        return position < keys.length && keys[position] == name;
    }

    public static boolean isSurelyAbsent(SlotMap map, long summaryBit) {
        return (map.shape.summary & summaryBit) == 0;
    }

    /** Tries the latest guess first, since frozen code has the one that it was frozen with. */
    @SuppressWarnings("ReferenceEquality")
    public int search(SlotMap map) {
        int latest = guess;
        if (isAt(map, latest, name)) {
            return latest;
        }
        Shape shape = map.shape;
        int position = shape.indexOf(name);
        if (position >= 0) {
            guess = position;
            if (shape.keys[position] != name) {
                shape.keys[position] = name;
            }
        }
        return position;
    }

    @Nullable
    Shape transitionFrom(Shape shape) {
        Shape next = lastTransition;
        if (next == null || next.parent != shape) {
            next = shape.with(name);
            lastTransition = next;
        }
        return next;
    }
}
