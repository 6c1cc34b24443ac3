/** Squirrel's built-in methods, base functions and standard library. */
@NullMarked
package io.donguri.squirrel.library;

import org.jspecify.annotations.NullMarked;
