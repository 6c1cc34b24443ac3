/**
 * The language server. {@link StreamServer} runs all of it on one thread, so nothing here is locked.
 *
 * <p>A {@link Workspace} knows the files and their symbols. A question about a place that has a node goes to the tree
 * ({@link Target}). One about the place where somebody is typing has none, and is read from the lexemes ({@link Typing}).
 */
@NullMarked
package io.donguri.tools.lsp;

import org.jspecify.annotations.NullMarked;
