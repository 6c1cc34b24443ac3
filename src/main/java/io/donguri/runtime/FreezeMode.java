package io.donguri.runtime;

/** The values of the {@code freeze} option. */
public enum FreezeMode {
    HOT,
    NEVER,
    ALWAYS
}
