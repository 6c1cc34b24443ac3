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
        if (held instanceof OfLong) {
            return ((OfLong) held).value;
        }
        return held instanceof OfDouble ? (Object) ((OfDouble) held).value : held;
    }

    @Inline
    public static void write(Frame frame, int slot, Object value) {
        Object held = frame.slots[slot];
        if (value instanceof Long) {
            if (held instanceof OfLong) {
                ((OfLong) held).value = (Long) value;
            } else {
                frame.slots[slot] = new OfLong((Long) value);
            }
        } else if (value instanceof Double) {
            if (held instanceof OfDouble) {
                ((OfDouble) held).value = (Double) value;
            } else {
                frame.slots[slot] = new OfDouble((Double) value);
            }
        } else {
            frame.slots[slot] = value;
        }
    }
}
