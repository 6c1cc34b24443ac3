package io.donguri.tjs2.library;

import io.donguri.interop.JavaBuiltin;
import io.donguri.tjs2.value.ClassDefinition;

/** The object {@code Java}, for what the implicit conversions to and from Java cannot say. */
final class JavaNamespace {
    static final ClassDefinition DEFINITION = Builtins.namespace("Java")
            .staticMethod(
                    "type",
                    1,
                    (frame, self, args) -> JavaBuiltin.type(frame, Arguments.string("a class name", args[0])))
            .staticMethod("to", 2, (frame, self, args) -> JavaBuiltin.to(frame, args[0], args[1]))
            .staticMethod("from", 1, (frame, self, args) -> JavaBuiltin.from(frame, args[0]))
            .staticMethod("toBoolean", 1, (frame, self, args) -> JavaBuiltin.toBoolean(frame, args[0]))
            .build();

    private JavaNamespace() {}
}
