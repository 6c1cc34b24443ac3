/**
 * Kirikiri's native classes, as far as they can work without a screen or a speaker.
 */
@NullMarked
package io.donguri.kirikiri.classes;

import org.jspecify.annotations.NullMarked;
