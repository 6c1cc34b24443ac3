package io.donguri.squirrel.library;

import io.donguri.interop.JavaBuiltin;

/**
 * The table {@code Java}, for what the implicit conversions to and from Java cannot say. Making it does not count as
 * state of the realm, so that a filter which runs with fresh Bindings for each event can use it for nothing.
 */
final class JavaLibrary {
    private JavaLibrary() {}

    static void declare(Declarations globals) {
        globals.topic("base");
        globals.declare("const Java: table", "The functions that reach Java's classes and types")
                .withMembers(JavaLibrary::declareFunctions);
    }

    private static void declareFunctions(Declarations java) {
        java.declare(
                        "static type(name: string): any",
                        "The class of that name, to call and for its static members. Needs `allow=classes`")
                .as((frame, self, args) -> JavaBuiltin.type(frame, (String) args[0]));
        java.declare("static to(value, type): any", "Converts a value to a Java type, such as an array type")
                .as((frame, self, args) -> JavaBuiltin.to(frame, args[0], args[1]));
        java.declare("static from(value): array|table", "Copies a Java array, collection or map")
                .as((frame, self, args) -> JavaBuiltin.from(frame, args[0]));
        java.declare("static toBoolean(value): bool", "Whether the value counts as true")
                .as((frame, self, args) -> JavaBuiltin.toBoolean(frame, args[0]));
    }
}
