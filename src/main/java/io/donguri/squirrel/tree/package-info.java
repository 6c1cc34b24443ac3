/** The nodes that are Squirrel's own, and the rewriting of a function into its resumable form. */
@NullMarked
package io.donguri.squirrel.tree;

import org.jspecify.annotations.NullMarked;
