/** Squirrel 3.2 and its 2.2 dialect. Text goes through {@code syntax} to the nodes of {@code tree}. */
@NullMarked
package io.donguri.squirrel;

import org.jspecify.annotations.NullMarked;
