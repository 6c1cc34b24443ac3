/** The evaluator's node types, and the nodes that mean the same in both languages. Begin with {@link Node}. */
@NullMarked
package io.donguri.tree;

import org.jspecify.annotations.NullMarked;
