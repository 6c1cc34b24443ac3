package io.donguri.tree;

/**
 * A part of a function's tree: an {@link Expression}, a {@link Condition} or a {@link Statement}.
 *
 * <p>A node is an immutable record whose one method is all that the construct means. The plain tree calls those methods
 * as they stand; the {@code Freezer} copies them into one another. So that it can, a node's methods keep to these
 * rules, which {@code NodeRulesTest} checks:
 *
 * <ul>
 *   <li>The node is a public record, and implements the methods that run it itself.
 *   <li>Each child is a component of its own, and is never null. It is used only to call a method on it.
 *   <li>{@code this} is used only to read components and to call the record's own methods, which are copied too. Code
 *       that {@link #frozenForm} rules out by a null component is exempt.
 *   <li>One that touches the frame's slots itself is a {@link UsesSlots}, since other locals may be in JVM variables.
 *   <li>It reads a slot itself only to cast it to a class that is no number. A local is read through a {@link
 *       Expressions.ReadLocal} child, since its slot may hold an {@link io.donguri.runtime.Unboxed} number.
 *   <li>Everything else that they touch is public. They have no lambdas and no {@code switch}.
 *   <li>They assign no static field. What changes, such as a cache, is in a holder that a component points to.
 * </ul>
 *
 * <p>Copies add up, so a node has its common case inline, calls each child in one place, and leaves the rest to a static
 * method of another class. A test of an {@code int}, {@code boolean} or null component costs nothing once frozen.
 */
public interface Node {
    /** The node to freeze in place of this one. */
    default Node frozenForm() {
        return this;
    }

    /** A hint for freezing: whether a number that this child gives is used and dropped, and not stored. */
    default boolean onlyUnboxes(Node child) {
        return false;
    }
}
