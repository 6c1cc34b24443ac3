/**
 * The virtual clock and the events that wait on it, and what a run has to tell its host.
 */
@NullMarked
package io.donguri.kirikiri.clock;

import org.jspecify.annotations.NullMarked;
