/** Turns a hot tree into a JVM class. {@link Freezer} is the only way in, and says how it works. */
@NullMarked
package io.donguri.tree.freeze;

import org.jspecify.annotations.NullMarked;
