package io.donguri.runtime.value;

import io.donguri.runtime.Inline;
import io.donguri.runtime.Pure;
import io.donguri.runtime.Site;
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
public class SlotCache extends Site {
    /** The case in which the name is at the {@link #guess}. Those of nodes begin at {@link #FIRST_FREE_CASE}. */
    public static final int IN_PLACE = 1;

    /** The case in which it has been found at several positions. */
    public static final int MOVED = 2;

    public static final int FIRST_FREE_CASE = 4;

    /** Interned, so that a hit is one comparison of references. */
    public final String name;

    /** The Java method that was last called here. It is weak, since a script may outlive a host's class loader. */
    @Snapshot
    public @Nullable WeakReference<Object> javaMethod;

    @Snapshot
    public int guess;

    /** What {@link NumberCell}s have been found here. Read it once, since another thread may change it. */
    @Snapshot
    public int cells;

    public final long summaryBit;

    private int earlierGuess;
    private @Nullable Shape lastTransition;

    public SlotCache(String name) {
        this.name = name.intern();
        this.summaryBit = Shape.summaryBit(KeyHash.usual(name));
    }

    /** The name's position in the map's values, or -1. */
    @Pure
    public static int find(SlotCache cache, SlotMap map) {
        int position = cache.guess;
        return isAt(map, position, cache.name) ? position : cache.findElsewhere(map);
    }

    private int findElsewhere(SlotMap map) {
        int position = earlierGuess;
        if (hasMet(MOVED) && isAt(map, position, name)) {
            return position;
        }
        return isSurelyAbsent(map, summaryBit) ? -1 : search(map);
    }

    /** For a name that is expected to be absent. */
    @Pure
    public static boolean isAbsent(SlotCache cache, SlotMap map) {
        return isSurelyAbsent(map, cache.summaryBit) || map.shape.lacks(cache.name, cache.summaryBit);
    }

    /** Notes what lies in the slot that this place means, if there is one. */
    @Pure
    public final void learnCells(@Nullable Object stored) {
        int found = NumberCell.after(cells, stored);
        if (found != cells) {
            cells = found;
        }
    }

    /** {@link #find} for a node. Frozen, it is a test of one position, unless the name was found at several. */
    @Inline
    public static int locate(SlotCache cache, SlotMap map) {
        if (cache.mayMeet(MOVED)) {
            return cache.findAndNote(map);
        }
        int position = cache.guess;
        return cache.mayMeet(IN_PLACE) && isAt(map, position, cache.name) ? position : -1;
    }

    @Pure
    public final int findAndNote(SlotMap map) {
        int position = guess;
        if (isAt(map, position, name)) {
            meet(IN_PLACE);
            return position;
        }
        position = findElsewhere(map);
        if (position >= 0) {
            // A key that is not interned, as in parsed data, needs the search too.
            meet(hasMet(IN_PLACE) ? MOVED : IN_PLACE);
        }
        return position;
    }

    @Pure
    @SuppressWarnings("ReferenceEquality") // An equal key that is not interned is found, and replaced, by search.
    public static boolean isAt(SlotMap map, int position, String name) {
        @Nullable Object[] keys = map.shape.keys;
        return position < keys.length && keys[position] == name;
    }

    private static boolean isSurelyAbsent(SlotMap map, long summaryBit) {
        return (map.shape.summary & summaryBit) == 0;
    }

    @SuppressWarnings("ReferenceEquality")
    private int search(SlotMap map) {
        Shape shape = map.shape;
        int position = shape.indexOf(name);
        if (position >= 0) {
            if (guess != position) {
                earlierGuess = guess;
                guess = position;
            }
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
