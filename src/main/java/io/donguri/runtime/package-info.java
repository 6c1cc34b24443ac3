/** What both languages need in order to run: realms, runs and their limits, frames, settings, sources and errors. */
@NullMarked
package io.donguri.runtime;

import org.jspecify.annotations.NullMarked;
