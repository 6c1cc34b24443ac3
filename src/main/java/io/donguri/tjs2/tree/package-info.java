/** The nodes that evaluate TJS2. */
@NullMarked
package io.donguri.tjs2.tree;

import org.jspecify.annotations.NullMarked;
