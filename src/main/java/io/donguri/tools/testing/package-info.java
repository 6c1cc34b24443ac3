/**
 * {@code donguri test}: a {@link Harness} gives one engine the functions that test files use, and runs the tests that
 * they register. The command line finds the files and makes the engines.
 */
@NullMarked
package io.donguri.tools.testing;

import org.jspecify.annotations.NullMarked;
