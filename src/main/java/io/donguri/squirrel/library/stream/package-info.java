/** The bytes behind Squirrel's {@code blob} and {@code file} objects. */
@NullMarked
package io.donguri.squirrel.library.stream;

import org.jspecify.annotations.NullMarked;
