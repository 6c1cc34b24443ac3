/** TJS2's values, with their conversions, operators and members. */
@NullMarked
package io.donguri.tjs2.value;

import org.jspecify.annotations.NullMarked;
