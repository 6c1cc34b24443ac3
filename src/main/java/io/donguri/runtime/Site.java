package io.donguri.runtime;

/**
 * What one place in a script has met. A node tries its cases in turn, each a bit of its own choosing:
 *
 * <pre>{@code
 * if (site.mayMeet(INTEGERS) && a instanceof Long x && b instanceof Long y) {
 *     site.meet(INTEGERS);
 *     return x + y;
 * }
 * site.meetOther();
 * return anythingAtAll(frame, a, b);
 * }</pre>
 *
 * <p>Freezing copies only the cases that were met. If the last resort never was, frozen code gives up in its place and
 * leaves the statement to the plain tree. So each case must be right without those before it, and the last resort must be
 * right for everything. Threads may race here: a lost bit costs time and nothing else.
 */
public class Site {
    /** The last resort. */
    public static final int OTHER = 1 << 30;

    /** A case that is never marked as met, and so is left out of frozen code: that of filling a cache. */
    public static final int LEARNING = 1 << 29;

    /** The cases of an operator on two numbers. */
    public static final int INTEGERS = 1 << 20;

    public static final int FLOATS = 1 << 21;
    public static final int INTEGER_AND_FLOAT = 1 << 22;
    public static final int FLOAT_AND_INTEGER = 1 << 23;

    private static final int ONE_OTHER = 1 << 24;
    private static final int ENOUGH_OTHERS = ONE_OTHER << 2;

    private int met;

    /** True in the plain tree. In frozen code it is a constant: whether the case had been met. */
    public final boolean mayMeet(int kind) {
        return true;
    }

    public final void meet(int kind) {
        if ((met & kind) == 0) {
            met |= kind;
        }
    }

    public final void meetOther() {
        if ((met & OTHER) == 0) {
            // The first times are often the filling of some cache.
            met += ONE_OTHER;
            met |= (met & ENOUGH_OTHERS) == 0 ? 0 : OTHER;
        }
    }

    public final boolean hasMet(int kinds) {
        return (met & kinds) != 0;
    }
}
