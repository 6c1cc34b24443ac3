/**
 * What the globals and members of a set of scripts are, as far as their text tells.
 *
 * <p>Locals need none of this, since the compiler resolves them. Everything else is a {@link Symbol}: a place that
 * defines a name in some <i>owner</i>. An owner is a string: empty for the globals, a path such as {@code Game.Hero} for
 * what can be reached from them, and a made-up key for any other table or class. A class and its instances are one owner,
 * and the built-in types are owners under their own names. {@link Owners} works out which owner an expression is. That is
 * a guess, and there may be none.
 */
@NullMarked
package io.donguri.tools.symbols;

import org.jspecify.annotations.NullMarked;
