package io.donguri.tjs2.library;

import io.donguri.tjs2.value.ClassDefinition;

/** Kirikiri's {@code System}, as far as it makes sense without a window. */
final class SystemClass {
    private static final long ORIGIN_NANOS = System.nanoTime();

    static final ClassDefinition DEFINITION = Builtins.namespace("System")
            // Never 0, which scripts use for "not started".
            .staticMethod("getTickCount", 0, (frame, self, args) -> 1 + (System.nanoTime() - ORIGIN_NANOS) / 1_000_000)
            .build();

    private SystemClass() {}
}
