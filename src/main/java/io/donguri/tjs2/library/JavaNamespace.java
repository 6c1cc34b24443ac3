package io.donguri.tjs2.library;

import io.donguri.interop.JavaBuiltin;
import io.donguri.tjs2.value.ClassDefinition;

/** The object {@code Java}, for what the implicit conversions to and from Java cannot say. */
final class JavaNamespace {
    static final ClassDefinition DEFINITION = declare();

    private JavaNamespace() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = ClassDeclaration.namespace("Java", "Reaches Java's classes and types");
        type.declare(
                        "static type(name: String): Object",
                        "The class of that name, for `new` and static members. Needs `allow=classes`")
                .as((frame, self, args) -> JavaBuiltin.type(frame, Arguments.string("a class name", args[0])));
        type.declare(
                        "static to(value, type: Object|String): any",
                        "Converts a value to a Java type, such as an array type")
                .as((frame, self, args) -> JavaBuiltin.to(frame, args[0], args[1]));
        type.declare("static from(value: Object): Array|Dictionary", "Copies a Java array, collection or map")
                .as((frame, self, args) -> JavaBuiltin.from(frame, args[0]));
        type.declare(
                        "static toBoolean(value): Object",
                        "A `java.lang.Boolean`, for where TJS2's 1 or 0 would arrive as a number")
                .as((frame, self, args) -> JavaBuiltin.toBoolean(frame, args[0]));
        return type.build();
    }
}
