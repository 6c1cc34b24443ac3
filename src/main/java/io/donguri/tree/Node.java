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
 *   <li>{@code this} is used only to read components and to call the record's own methods, which are copied too.
 *   <li>One that touches the frame's slots itself is a {@link UsesSlots}, since locals may be in JVM variables.
 *   <li>Everything else that they touch is public. They have no lambda, {@code switch}, loop or {@code try}. A node that
 *       only ever stands at the root of a tree may have them: freezing starts below it.
 *   <li>They assign no static field. What changes, such as a cache, is in a holder that a component points to.
 * </ul>
 *
 * <p>A node tries its common cases in turn, as {@link io.donguri.runtime.Site} shows, and leaves the rest to a static
 * method of another class. A test of a component, or of a final field of one, costs nothing once frozen.
 */
public interface Node {}
