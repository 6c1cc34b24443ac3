/**
 * The lint rules. {@link Rule} lists them, and {@link Linter} runs them on one script, knowing the symbols of the others.
 *
 * <p>A warning that is mostly wrong gets ignored with all the rest. So where a rule cannot tell, it says nothing: the host
 * may supply any name, and any object may have a getter.
 */
@NullMarked
package io.donguri.tools.lint;

import org.jspecify.annotations.NullMarked;
