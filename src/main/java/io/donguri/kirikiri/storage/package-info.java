/**
 * Kirikiri's storage names, its archives, and the place where a game's writes are kept from the player's own saves.
 */
@NullMarked
package io.donguri.kirikiri.storage;

import org.jspecify.annotations.NullMarked;
