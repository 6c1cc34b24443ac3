package io.donguri.runtime.value;

import io.donguri.runtime.Inline;
import io.donguri.runtime.Pure;
import org.jspecify.annotations.Nullable;

/**
 * The number in a slot that a script keeps computing, as with {@code x += dx}. It changes in place, which spares each
 * store a new box and the collector's barrier. A cell belongs to one slot of a {@link SlotMap}, and is never a value.
 */
public abstract class NumberCell extends Indirect {
    /** What a place in a script has found: no cell yet, cells and numbers of one kind, or all sorts. */
    public static final int NONE = 0;

    public static final int MIXED = 1;
    private static final int INTEGERS = 2;
    private static final int FLOATS = 3;

    private static final class OfInteger extends NumberCell {
        long value;

        OfInteger(long value) {
            this.value = value;
        }
    }

    private static final class OfFloat extends NumberCell {
        double value;

        OfFloat(double value) {
            this.value = value;
        }
    }

    private NumberCell() {}

    /** The value that the content of a slot stands for. */
    @Pure
    public static Object open(Object stored) {
        if (!(stored instanceof NumberCell)) {
            return stored;
        }
        return stored instanceof OfInteger cell ? (Object) cell.value : (Object) ((OfFloat) stored).value;
    }

    /** The value in a slot, for a place that has found all sorts; null if getting it takes more than opening a cell. */
    @Pure
    public static @Nullable Object plainValue(@Nullable Object stored) {
        return stored instanceof NumberCell ? open(stored) : stored instanceof Indirect ? null : stored;
    }

    /** What a place has found, once it has also found this. */
    static int after(int found, @Nullable Object stored) {
        if (found == NONE) {
            return stored instanceof OfInteger ? INTEGERS : stored instanceof OfFloat ? FLOATS : NONE;
        }
        return fits(found, stored) ? found : MIXED;
    }

    @Inline
    public static boolean areOfOneKind(int found) {
        return found > MIXED;
    }

    /** Whether it is a number of the one kind that has been found, in a cell or not. */
    @Inline
    public static boolean fits(int found, @Nullable Object stored) {
        return found == INTEGERS ? holdsInteger(stored) : found == FLOATS && holdsFloat(stored);
    }

    /** For what {@link #fits}. Frozen code makes no box of it. */
    @Inline
    public static Object read(int found, Object stored) {
        return found == INTEGERS ? (Object) integerIn(stored) : (Object) floatIn(stored);
    }

    /** Stores what arithmetic gave. A number that replaces one of its kind goes into a cell. */
    @Inline
    public static void store(SlotMap map, int position, Object value) {
        if (value instanceof Long integer) {
            storeInteger(map, position, integer);
        } else if (value instanceof Double real) {
            storeFloat(map, position, real);
        } else {
            map.values[position] = value;
        }
    }

    @Pure
    public static boolean holdsInteger(@Nullable Object stored) {
        return stored instanceof OfInteger || stored instanceof Long;
    }

    @Pure
    public static boolean holdsFloat(@Nullable Object stored) {
        return stored instanceof OfFloat || stored instanceof Double;
    }

    @Pure
    public static long integerIn(Object stored) {
        return stored instanceof OfInteger cell ? cell.value : (Long) stored;
    }

    @Pure
    public static double floatIn(Object stored) {
        return stored instanceof OfFloat cell ? cell.value : (Double) stored;
    }

    public static void storeInteger(SlotMap map, int position, long value) {
        if (map.values[position] instanceof OfInteger cell) {
            cell.value = value;
        } else {
            replace(map, position, value);
        }
    }

    public static void storeFloat(SlotMap map, int position, double value) {
        if (map.values[position] instanceof OfFloat cell) {
            cell.value = value;
        } else {
            replace(map, position, value);
        }
    }

    private static void replace(SlotMap map, int position, long value) {
        map.values[position] = map.values[position] instanceof Long ? new OfInteger(value) : (Object) value;
    }

    private static void replace(SlotMap map, int position, double value) {
        map.values[position] = map.values[position] instanceof Double ? new OfFloat(value) : (Object) value;
    }
}
