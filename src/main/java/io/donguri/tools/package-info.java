/**
 * Tools that sit on top of the engine. Each is an {@link io.donguri.runtime.Instrument} with nodes of its own, and
 * knows a language only as a {@code Language} and its {@code Inspector}. This package has what they share.
 */
@NullMarked
package io.donguri.tools;

import org.jspecify.annotations.NullMarked;
