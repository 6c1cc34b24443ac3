package io.donguri.tree.freeze;

/**
 * How frozen code boxes numbers. HotSpot removes a new object that does not escape, but not the result of {@code
 * valueOf}, which may come from a cache, while a failed guess could still need it.
 */
@SuppressWarnings({"removal", "deprecation", "BoxedPrimitiveConstructor"})
final class Boxes {
    private Boxes() {}

    static Long valueOf(long value) {
        return new Long(value);
    }

    static Double valueOf(double value) {
        return new Double(value);
    }
}
