/**
 * Kirikiri without a window: what TJS2 has with {@code target=kirikiri}. {@link KirikiriPlatform} is the way in.
 *
 * <p>The {@code storage} package has the names, archives and saves, {@code kag} the scenario parser, and {@code classes} the
 * windows, layers and sounds, which keep their properties and show nothing. They all run on the {@link
 * io.donguri.kirikiri.clock.EventLoop}'s virtual clock. A {@link Game} turns that loop, and plays the player's part.
 */
@NullMarked
package io.donguri.kirikiri;

import org.jspecify.annotations.NullMarked;
