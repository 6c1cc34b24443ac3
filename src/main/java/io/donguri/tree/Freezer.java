package io.donguri.tree;

/**
 * Makes a hot tree fast, without a second statement of what its nodes mean.
 *
 * <p>In a plain tree all additions share one method, so HotSpot sees every kind of child and of operand there, and can
 * inline and specialize nothing. Freezing copies the nodes' own methods into one another, in a hidden class, with their
 * components as constants. The same code then walks the same tree, but each copy has its own profile and its children
 * in line, and HotSpot compiles it as it would a method written for this script. The class is collected with the script.
 */
final class Freezer {
    /** A heavier tree could overflow a class file's limits. It stays plain, but its loops may still be frozen. */
    private static final int MAX_WEIGHT = 150_000;

    private Freezer() {}

    /** For {@code freeze=always}: a node that breaks the rules of {@link Node} is a loud failure. */
    static <T> T freeze(Node tree, Class<T> type) {
        FrozenClass frozen = new FrozenClass();
        int weight = frozen.weight(tree);
        if (weight > MAX_WEIGHT) {
            return type.cast(tree.frozenForm());
        }
        try {
            return frozen.define(Unboxing.apply(tree instanceof Loop loop ? Sliced.of(loop) : tree), type);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot freeze " + tree.getClass(), e);
        }
    }

    /** Where classes cannot be read or defined, the plain tree goes on running. */
    static <T> T freezeIfPossible(Node tree, Class<T> type) {
        try {
            return freeze(tree, type);
        } catch (RuntimeException | LinkageError unsupported) {
            return type.cast(tree.frozenForm());
        }
    }
}
