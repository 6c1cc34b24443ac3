/** What both languages need in order to run: realms, runs and their limits, frames, sources, errors and containers. */
@NullMarked
package io.donguri.runtime;

import org.jspecify.annotations.NullMarked;
