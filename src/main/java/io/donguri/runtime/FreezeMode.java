package io.donguri.runtime;

/** The values of the {@code freeze} option. */
public enum FreezeMode {
    HOT,
    NEVER,
    ALWAYS,
    /** As {@link #HOT}, but after the first few runs and the first miss. It has no name that a host could give: it is for tests. */
    EAGER
}
