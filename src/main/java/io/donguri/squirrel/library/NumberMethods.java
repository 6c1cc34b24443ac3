package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;

import io.donguri.runtime.Profile;
import io.donguri.squirrel.value.Shortcut;

/** The methods of integers, floats and bools. */
final class NumberMethods {
    private NumberMethods() {}

    static void declare(Declarations methods) {
        methods.topic("number");
        methods.receiver("number", "bool");
        methods.declare("tointeger(): integer", "The value without its fraction; 1 or 0 for a bool")
                .shortcut(Shortcut.Operation.TO_INTEGER, methods.build)
                .as((frame, self, args) -> whole(methods.profile, self));
        methods.declare("tofloat(): float", "The value as a float")
                .shortcut(Shortcut.Operation.TO_FLOAT, methods.build)
                .as((frame, self, args) -> self instanceof Boolean
                        ? (double) whole(methods.profile, self)
                        : Arguments.real(methods.profile, self));
        methods.declare("tochar(): string", "The string of one character with that code")
                .as((frame, self, args) -> String.valueOf(methods.profile.charOf(whole(methods.profile, self))));
    }

    private static long whole(Profile profile, Object value) {
        return value instanceof Boolean flag ? (flag ? 1 : 0) : integer(profile, value);
    }
}
