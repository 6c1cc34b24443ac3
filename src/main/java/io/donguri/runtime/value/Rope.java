package io.donguri.runtime.value;

import io.donguri.runtime.Pure;
import io.donguri.runtime.Run;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A long string that was made by appending: an immutable prefix of a buffer that grows at its end. The newest rope of a
 * buffer appends in place, which makes {@code s += x} in a loop linear.
 *
 * <p>Scripts cannot tell it from a {@link String}. It is flattened for keys, most built-ins and Java. Flattening copies
 * all of it, so what a loop may well do between two appends, such as comparing or reading the end, reads the buffer. A
 * rope that is read a lot flattens itself, since a string is quicker to read.
 */
public final class Rope implements CharSequence {
    /** Below this length a copy is cheaper than a rope. */
    private static final int MIN_LENGTH = 192;

    /** In characters copied. */
    private static final int COST_OF_A_READ = 32;

    /** Comparing looks at so many characters first, and then at twice as many each time. */
    private static final int FIRST_STRETCH = 16;

    /** Locked on each use, since threads in different realms may read one object. */
    private final StringBuilder buffer;

    private final int length;
    private @Nullable String flat;

    /** How much has been read from the buffer. Threads may race: it only decides when to flatten. */
    private int reads;

    private Rope(StringBuilder buffer) {
        this.buffer = buffer;
        this.length = buffer.length();
    }

    /** For a string or a rope. */
    @Pure
    public static int lengthOf(Object text) {
        return text instanceof String flat ? flat.length() : ((Rope) text).length;
    }

    /** Appends to a string or a rope. */
    public static Object add(Run run, Object left, String right) {
        return left instanceof Rope rope ? rope.append(run, right) : concat(run, (String) left, right);
    }

    @Pure
    public static boolean isString(Object value) {
        return value instanceof String || value instanceof Rope;
    }

    /** The value itself, unless it is a rope. */
    public static Object flatten(Object value) {
        return value instanceof Rope rope ? rope.toString() : value;
    }

    /** The result is a string or a rope. */
    public static Object concat(Run run, String left, String right) {
        run.checkSize((long) left.length() + right.length());
        return concatUnchecked(left, right);
    }

    /** For a caller that has checked the size. */
    public static Object concatUnchecked(String left, String right) {
        if (left.length() < MIN_LENGTH) {
            return left.concat(right);
        }
        return new Rope(new StringBuilder(left.length() + right.length() + 16)
                .append(left)
                .append(right));
    }

    public Object append(Run run, String suffix) {
        run.checkSize((long) length + suffix.length());
        return appendUnchecked(suffix);
    }

    /** For a caller that has checked the size. */
    public Object appendUnchecked(String suffix) {
        synchronized (buffer) {
            if (buffer.length() == length) {
                return new Rope(buffer.append(suffix));
            }
        }
        return concatUnchecked(toString(), suffix);
    }

    /** Whether two strings or ropes have the same text. */
    public static boolean equal(CharSequence left, CharSequence right) {
        return left.length() == right.length() && compare(left, right) == 0;
    }

    /** Orders two strings or ropes as {@link String#compareTo} does. */
    public static int compare(CharSequence left, CharSequence right) {
        if (left instanceof String first && right instanceof String second) {
            return first.compareTo(second);
        }
        int common = Math.min(left.length(), right.length());
        for (int from = 0, count = FIRST_STRETCH; from < common; from += count, count = from) {
            int to = (int) Math.min(common, (long) from + count);
            int order = left.subSequence(from, to)
                    .toString()
                    .compareTo(right.subSequence(from, to).toString());
            if (order != 0 || to == common) {
                return order != 0 ? order : left.length() - right.length();
            }
        }
        return left.length() - right.length();
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        String text = flatAfter(COST_OF_A_READ);
        if (text != null) {
            return text.charAt(index);
        }
        synchronized (buffer) {
            return buffer.charAt(Objects.checkIndex(index, length));
        }
    }

    @Override
    public String subSequence(int start, int end) {
        Objects.checkFromToIndex(start, end, length);
        String text = flatAfter(Math.max(COST_OF_A_READ, end - start));
        if (text != null) {
            return text.substring(start, end);
        }
        synchronized (buffer) {
            return buffer.substring(start, end);
        }
    }

    /** The flat text, if there is one or reading the buffer has by now cost as much as making it. */
    private @Nullable String flatAfter(int cost) {
        if (flat == null && cost < length - reads) {
            reads += cost;
            return null;
        }
        return toString();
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
