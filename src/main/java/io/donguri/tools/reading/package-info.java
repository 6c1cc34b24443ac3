/**
 * Reads scripts that may be broken, for {@code check} and the language server. A {@link ScriptReader} gives a {@link Script}:
 * a tree, and every syntax error once. {@link Recovery} tells how.
 */
@NullMarked
package io.donguri.tools.reading;

import org.jspecify.annotations.NullMarked;
