/**
 * The syntax of KAG's scenario files, which both the parser that plays them and {@code check} use.
 */
@NullMarked
package io.donguri.parsing.scenario;

import org.jspecify.annotations.NullMarked;
