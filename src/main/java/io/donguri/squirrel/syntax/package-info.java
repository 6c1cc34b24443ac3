/** Parses Squirrel and lowers the parse tree to nodes. */
@NullMarked
package io.donguri.squirrel.syntax;

import org.jspecify.annotations.NullMarked;
