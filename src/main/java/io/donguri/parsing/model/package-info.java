/**
 * One tree for the scripts of all dialects, which tools read in place of the languages' parse trees.
 *
 * <p>A language that is {@link Analyzable} builds {@link Syntax} nodes from what its own parser and resolver found, so a
 * tool never states a second time what parses, how operators bind or which variable a name means.
 */
@NullMarked
package io.donguri.parsing.model;

import org.jspecify.annotations.NullMarked;
