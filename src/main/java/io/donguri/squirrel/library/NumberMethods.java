package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;

/** The methods of integers, floats and bools. */
final class NumberMethods {
    private NumberMethods() {}

    static void declare(Declarations methods) {
        methods.topic("number");
        methods.receiver("number", "bool");
        methods.declare("tointeger(): integer", "The value without its fraction; 1 or 0 for a bool")
                .as((frame, self, args) -> whole(self));
        methods.declare("tofloat(): float", "The value as a float")
                .as((frame, self, args) -> self instanceof Boolean ? (double) whole(self) : Arguments.real(self));
        methods.declare("tochar(): string", "The string of one character with that code")
                .as((frame, self, args) -> String.valueOf((char) whole(self)));
    }

    private static long whole(Object value) {
        return value instanceof Boolean flag ? (flag ? 1 : 0) : integer(value);
    }
}
