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
 * <p>Strings, numbers and booleans are keys by value and type, and a script's objects by identity. {@link JavaValues}
 * decides for the host's.
 */
public final class Shape {
    public static final Shape EMPTY = new Shape(new Object[0]).share();

    /** Each transition copies the keys, so an object that keeps growing is cheaper with a shape of its own. */
    private static final int MAX_GENERATIONS = 48;

    private static final int MAX_CACHED_SIZE = 1024;

    /** A gap this long is noted, so that no later walk crosses it step by step. */
    private static final int LONG_GAP = 16;

    /** Chance does not lead to a longer search for a free entry, or to more keys with one hash code. */
    private static final int LONGEST_PROBE = 96;

    private static final int MOST_ALIKE = 6;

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

    /** For the first position of a gap, where the gap was last seen to end. A position is never used twice. */
    private int @Nullable [] gapEnds;

    /** Interned names that a shared shape is known to lack, although the {@link #summary} has their bits. By that bit. */
    private @Nullable String @Nullable [] absent;

    /** Zero, until the keys turn out to collide under their usual hash codes. */
    private int salt;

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

    /** The position after that of the newest key. */
    public int end() {
        return end;
    }

    /** The key's position, or -1. A rope must be flattened first. */
    public int indexOf(Object key) {
        int[] entries = index;
        int mask = entries.length - 1;
        for (int i = indexHash(key) & mask; ; i = (i + 1) & mask) {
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

    /** Threads that share the shape may race here: whatever they note is true. */
    @SuppressWarnings("ReferenceEquality")
    boolean lacks(String name, long summaryBit) {
        @Nullable String[] known = absent;
        int place = Long.numberOfTrailingZeros(summaryBit);
        if (known != null && known[place] == name) {
            return true;
        }
        boolean isAbsent = indexOf(name) < 0;
        if (isAbsent && shared && (known == null || known[place] == null)) {
            known = known == null ? new String[Long.SIZE] : known;
            known[place] = name;
            absent = known;
        }
        return isAbsent;
    }

    /** The first position from this one on that holds a key, or -1. */
    public int next(int position) {
        if (position >= end) {
            return -1;
        }
        return keys[position] != null ? position : afterGap(position);
    }

    /** Threads that share the shape may race here: whatever they note is true. */
    private int afterGap(int position) {
        int[] ends = gapEnds;
        int at = position;
        while (at < end && keys[at] == null) {
            at = ends == null ? at + 1 : Math.max(at + 1, ends[at]);
        }
        if (at - position >= LONG_GAP) {
            if (ends == null) {
                ends = new int[keys.length];
                gapEnds = ends;
            }
            ends[position] = at;
        }
        return at < end ? at : -1;
    }

    /** Whether removals have left so many gaps that a copy should close them. */
    boolean isSparse() {
        return end > 2 * size + LONG_GAP;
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
        copy.salt = salt;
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
        copy.salt = salt;
        copy.end = end;
        copy.size = size;
        return copy;
    }

    /** Adds a key that is absent. */
    int append(Object key) {
        int hash = KeyHash.usual(key);
        summary |= summaryBit(hash);
        keys[end] = key;
        size++;
        if (!enter(end++, salt == 0 ? hash : indexHash(key)) && salt == 0) {
            salt = KeyHash.newSalt();
            Arrays.fill(index, 0);
            for (int i = next(0); i >= 0; i = next(i + 1)) {
                enter(i, indexHash(keyAt(i)));
            }
        }
        return end - 1;
    }

    /**
     * Enters a position in the index, in place of a removed key if it meets one. Otherwise a key that is removed and added
     * again and again would make its own search longer each time.
     *
     * @return false if the keys collide more than by chance
     */
    private boolean enter(int position, int hash) {
        int mask = index.length - 1;
        int probes = 0;
        int alike = 0;
        int i = hash & mask;
        for (; index[i] != 0; i = (i + 1) & mask) {
            Object other = keys[index[i] - 1];
            if (other == null) {
                break;
            }
            if (++probes > MOST_ALIKE && KeyHash.usual(other) == hash) {
                alike++;
            }
        }
        index[i] = position + 1;
        return probes <= LONGEST_PROBE && alike <= MOST_ALIKE;
    }

    /** The most entries of the index that finding a key takes. */
    int longestSearch() {
        int longest = 0;
        for (int i = 0; i < index.length; i++) {
            Object key = index[i] == 0 ? null : keys[index[i] - 1];
            if (key != null) {
                longest = Math.max(longest, ((i - indexHash(key)) & (index.length - 1)) + 1);
            }
        }
        return longest;
    }

    void removeAt(int position) {
        keys[position] = null;
        size--;
    }

    static long summaryBit(int hash) {
        return 1L << (hash >>> 26);
    }

    private int indexHash(Object key) {
        return salt == 0 ? KeyHash.usual(key) : KeyHash.salted(key, salt);
    }

    private static boolean equalByValue(Object key, @Nullable Object other) {
        if (key instanceof String text) {
            return text.equals(other);
        }
        if (key instanceof Long number && other instanceof Long) {
            return number.equals(other);
        }
        if (key instanceof ScriptObject || key instanceof Nil || other == null) {
            return false;
        }
        if (key instanceof Long || key instanceof Double || key instanceof Boolean) {
            return key.equals(other instanceof StandIn ? JavaValues.plainKey(other) : other);
        }
        Object plain = JavaValues.plainKey(key);
        return plain != key ? equalByValue(plain, other) : JavaValues.isSameKey(key, other);
    }

    private static int indexLength(int capacity) {
        return Integer.highestOneBit(Math.max(1, capacity) * 4 - 1);
    }
}
