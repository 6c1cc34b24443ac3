/** TJS2's built-in classes, its string and octet methods, and the windowless part of Kirikiri. */
@NullMarked
package io.donguri.tjs2.library;

import org.jspecify.annotations.NullMarked;
