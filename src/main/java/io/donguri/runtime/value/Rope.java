package io.donguri.runtime.value;

import io.donguri.runtime.Run;
import org.jspecify.annotations.Nullable;

/**
 * A long string that was made by appending: an immutable prefix of a buffer that grows at its end. The newest rope of a
 * buffer appends in place, which makes {@code s += x} in a loop linear.
 *
 * <p>Scripts cannot tell it from a {@link String}. It is flattened for keys, comparisons, built-ins and Java.
 */
public final class Rope {
    /** Below this length a copy is cheaper than a rope. */
    private static final int MIN_LENGTH = 192;

    /** Locked on each use, since threads in different realms may read one object. */
    private final StringBuilder buffer;

    private final int length;
    private @Nullable String flat;

    private Rope(StringBuilder buffer) {
        this.buffer = buffer;
        this.length = buffer.length();
    }

    public static boolean isString(Object value) {
        return value instanceof String || value instanceof Rope;
    }

    /** The value itself, unless it is a rope. */
    public static Object flatten(Object value) {
        return value instanceof Rope rope ? rope.toString() : value;
    }

    /** The result is a string or a rope. */
    public static Object concat(Run run, String left, String right) {
        int length = run.checkSize((long) left.length() + right.length());
        if (left.length() < MIN_LENGTH) {
            return left.concat(right);
        }
        return new Rope(new StringBuilder(length + 16).append(left).append(right));
    }

    public Object append(Run run, String suffix) {
        run.checkSize((long) length + suffix.length());
        synchronized (buffer) {
            if (buffer.length() == length) {
                return new Rope(buffer.append(suffix));
            }
        }
        return concat(run, toString(), suffix);
    }

    public int length() {
        return length;
    }

    @Override
    public String toString() {
        String text = flat;
        if (text == null) {
            synchronized (buffer) {
                text = buffer.substring(0, length);
            }
            flat = text;
        }
        return text;
    }
}
