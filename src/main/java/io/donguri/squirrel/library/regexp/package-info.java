/** Squirrel's regular expressions, which never backtrack and so cannot be mapped onto another engine's. */
@NullMarked
package io.donguri.squirrel.library.regexp;

import org.jspecify.annotations.NullMarked;
