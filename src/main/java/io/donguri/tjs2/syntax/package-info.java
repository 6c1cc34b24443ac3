/** Reads TJS2 source and lowers it to trees of nodes. */
@NullMarked
package io.donguri.tjs2.syntax;

import org.jspecify.annotations.NullMarked;
