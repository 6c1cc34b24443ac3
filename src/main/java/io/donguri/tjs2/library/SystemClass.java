package io.donguri.tjs2.library;

import io.donguri.tjs2.value.ClassDefinition;

/** Kirikiri's {@code System}, as far as it makes sense without a window. */
final class SystemClass {
    private static final long ORIGIN_NANOS = System.nanoTime();

    static final ClassDefinition DEFINITION = declare();

    private SystemClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = ClassDeclaration.namespace("System", "The clock");
        // Never 0, which scripts use for "not started".
        type.declare("static getTickCount(): Integer", "Milliseconds from an arbitrary start")
                .as((frame, self, args) -> 1 + (System.nanoTime() - ORIGIN_NANOS) / 1_000_000);
        return type.build();
    }
}
