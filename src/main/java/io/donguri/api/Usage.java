package io.donguri.api;

import java.time.Duration;

/**
 * What one call from Java has cost.
 *
 * @param steps calls plus loop passes, as {@code limit.steps} counts them
 * @param time on the clock, as {@code limit.time} counts it
 */
public record Usage(long steps, Duration time) {}
