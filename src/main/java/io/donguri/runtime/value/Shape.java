package io.donguri.runtime.value;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a {@link SlotMap} in insertion order, with a hash index from key to position.
 *
 * <p>A <em>shared</em> shape never changes: objects with the same members in the same order point to the same one, and
 * adding a member moves an object along a transition. An <em>owned</em> shape belongs to one map and changes in place,
 * which makes that map an ordinary hash table. Computed keys and removals lead to an owned shape.
 *
 * <p>Strings, numbers and booleans are keys by value and type; everything else is a key by identity.
 */
public final class Shape {
    public static final Shape EMPTY = new Shape(new Object[0]).share();

    /** Each transition copies the keys, so an object that keeps growing is cheaper with a shape of its own. */
    private static final int MAX_GENERATIONS = 48;

    private static final int MAX_CACHED_SIZE = 1024;

    /** A removed key leaves null, so that the positions of the others hold during iteration. */
    @Nullable
    Object[] keys;

    /** One bit per key, by hash: most absent keys are ruled out without a probe. */
    long summary;

    /** The shape that this is a transition from. Transitions are weak, so this also keeps the path alive. */
    @Nullable
    Shape parent;

    /** Open addressing, at most half full. An entry is a position plus one. */
    private int[] index;

    private int start;
    private int end;
    private int size;
    private int generation;
    private boolean shared;
    private volatile @Nullable Transitions transitions;

    private Shape(@Nullable Object[] keys) {
        this.keys = keys;
        this.index = new int[indexLength(keys.length)];
    }

    /** A shared shape with these keys, which must differ. For a literal or a class to keep. */
    public static Shape of(Object... keys) {
        Shape shape = new Shape(new Object[keys.length]);
        for (Object key : keys) {
            shape.append(key);
        }
        return shape.share();
    }

    public int size() {
        return size;
    }

    /** The key's position, or -1. A rope must be flattened first. */
    public int indexOf(Object key) {
        int[] entries = index;
        int mask = entries.length - 1;
        for (int i = hash(key) & mask; ; i = (i + 1) & mask) {
            int position = entries[i] - 1;
            if (position < 0) {
                return -1;
            }
            Object candidate = keys[position];
            if (candidate == key || equalByValue(key, candidate)) {
                return position;
            }
        }
    }

    /** The first position from this one on that holds a key, or -1. */
    public int next(int position) {
        for (int i = Math.max(position, start); i < end; i++) {
            if (keys[i] != null) {
                return i;
            }
        }
        return -1;
    }

    public Object keyAt(int position) {
        Object key = keys[position];
        if (key == null) {
            throw new IllegalArgumentException("no key at " + position);
        }
        return key;
    }

    boolean isShared() {
        return shared;
    }

    boolean isFull() {
        return end == keys.length;
    }

    /** Stops all change, so that other maps and threads may use this shape. */
    Shape share() {
        shared = true;
        // Caches hand shapes to other threads without a lock.
        VarHandle.releaseFence();
        return this;
    }

    /** The shared shape with one more key, or null if the object should get a shape of its own instead. */
    @Nullable
    Shape with(String name) {
        if (generation == MAX_GENERATIONS || size != end) {
            return null;
        }
        Transitions known = transitions;
        if (known == null) {
            // A race loses a transition, which costs sharing and nothing else.
            known = new Transitions();
            transitions = known;
        }
        Shape next = known.find(name);
        if (next == null && isFitForCaches() && known.hasRoom()) {
            next = copy(size + 1);
            next.append(name);
            next.parent = this;
            next.generation = generation + 1;
            known.add(name, next.share());
        }
        return next;
    }

    /** A compiled script keeps its last transition, which must not hold a realm's objects or the keys of a big table. */
    private boolean isFitForCaches() {
        boolean fit = size <= MAX_CACHED_SIZE;
        for (int i = 0; fit && i < end; i++) {
            fit = keys[i] instanceof String || keys[i] instanceof Long;
        }
        return fit;
    }

    /** An owned shape with the same keys and no gaps. */
    Shape copy(int capacity) {
        Shape copy = new Shape(new Object[capacity]);
        for (int i = next(0); i >= 0; i = next(i + 1)) {
            copy.append(keyAt(i));
        }
        return copy;
    }

    /** An owned shape with every key where it is. */
    Shape copyInPlace() {
        Shape copy = new Shape(Arrays.copyOf(keys, keys.length));
        copy.index = index.clone();
        copy.summary = summary;
        copy.start = start;
        copy.end = end;
        copy.size = size;
        return copy;
    }

    int append(Object key) {
        int hash = hash(key);
        int mask = index.length - 1;
        int i = hash & mask;
        while (index[i] != 0) {
            i = (i + 1) & mask;
        }
        keys[end] = key;
        index[i] = ++end;
        summary |= summaryBit(hash);
        size++;
        return end - 1;
    }

    void removeAt(int position) {
        keys[position] = null;
        size--;
        while (start < end && keys[start] == null) {
            start++;
        }
    }

    static long summaryBit(int hash) {
        return 1L << (hash >>> 26);
    }

    static int hash(Object key) {
        int code;
        if (key instanceof String text) {
            code = text.hashCode();
        } else if (key instanceof Long number) {
            // Long.hashCode would give most keys of the form x << 32 | y the same few codes.
            code = number.intValue() + (int) (number >>> 32) * 0x2545F491;
        } else {
            code = key instanceof Double || key instanceof Boolean ? key.hashCode() : System.identityHashCode(key);
        }
        int mixed = code * 0x9E3779B9;
        return mixed ^ (mixed >>> 15);
    }

    private static boolean equalByValue(Object key, @Nullable Object other) {
        if (key instanceof String text) {
            return text.equals(other);
        }
        if (key instanceof Long number) {
            return number.equals(other);
        }
        return (key instanceof Double || key instanceof Boolean) && key.equals(other);
    }

    private static int indexLength(int capacity) {
        return Integer.highestOneBit(Math.max(1, capacity) * 4 - 1);
    }
}
