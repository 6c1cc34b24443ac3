/**
 * The command line: running scripts, {@code check} and the REPL. {@link io.donguri.cli.Main} is the way in. Only this
 * package uses picocli and JLine, so the engines run without them.
 */
@NullMarked
package io.donguri.cli;

import org.jspecify.annotations.NullMarked;
