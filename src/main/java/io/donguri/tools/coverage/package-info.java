/** Counts the lines, functions and branches that scripts run. Begin at {@code Counter}. */
@NullMarked
package io.donguri.tools.coverage;

import org.jspecify.annotations.NullMarked;
