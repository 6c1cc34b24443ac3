package io.donguri.runtime;

/**
 * A number that frozen code keeps in a frame slot and changes in place, where a loop would otherwise allocate a box on
 * each pass. It is never a value: only that frozen code and {@code getstackinfos} see it.
 */
public final class Unboxed {
    private Unboxed() {}

    public static final class OfLong {
        public long value;

        public OfLong(long value) {
            this.value = value;
        }
    }

    public static final class OfDouble {
        public double value;

        public OfDouble(double value) {
            this.value = value;
        }
    }

    /** The value that a slot's contents stand for. */
    @Inline
    public static Object read(Object held) {
        if (held instanceof OfLong integer) {
            return integer.value;
        }
        return held instanceof OfDouble real ? (Object) real.value : held;
    }

    @Inline
    public static void write(Frame frame, int slot, Object value) {
        Object held = frame.slots[slot];
        if (value instanceof Long whole) {
            if (held instanceof OfLong integer) {
                integer.value = whole;
            } else {
                frame.slots[slot] = new OfLong(whole);
            }
        } else if (value instanceof Double fraction) {
            if (held instanceof OfDouble real) {
                real.value = fraction;
            } else {
                frame.slots[slot] = new OfDouble(fraction);
            }
        } else {
            frame.slots[slot] = value;
        }
    }
}
