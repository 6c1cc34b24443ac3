/**
 * Reference counting, for {@code lifetimes=exact}. No other mode loads a class of this package.
 *
 * <p>{@link io.donguri.squirrel.lifetime.Counts} keeps the counts. They are told of each change by the nodes that
 * {@link io.donguri.squirrel.lifetime.CountingPass} puts into a function's tree, and by the built-ins of {@link
 * io.donguri.squirrel.lifetime.CountingLibrary}.
 */
@NullMarked
package io.donguri.squirrel.lifetime;

import org.jspecify.annotations.NullMarked;
