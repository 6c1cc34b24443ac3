/**
 * Squirrel's values, and the operations on them in full generality. Nodes handle their common case and come here for
 * the rest.
 */
@NullMarked
package io.donguri.squirrel.value;

import org.jspecify.annotations.NullMarked;
