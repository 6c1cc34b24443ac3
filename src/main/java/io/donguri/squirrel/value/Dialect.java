package io.donguri.squirrel.value;

/** The versions of Squirrel that the one implementation speaks. */
public enum Dialect {
    /** Squirrel 2.2. */
    V2,
    /** Squirrel 3.2, which here also takes older syntax wherever the reference would refuse it. */
    V3
}
