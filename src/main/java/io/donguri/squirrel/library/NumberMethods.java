package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;

/** The methods of integers, floats and bools. */
final class NumberMethods {
    private NumberMethods() {}

    static void addTo(Methods methods) {
        methods.add("tointeger", 1, "n|b", (frame, self, args) -> whole(self));
        methods.add(
                "tofloat",
                1,
                "n|b",
                (frame, self, args) -> self instanceof Double ? self : (Object) (double) whole(self));
        methods.add("tochar", 1, "n|b", (frame, self, args) -> String.valueOf((char) whole(self)));
    }

    private static long whole(Object value) {
        return value instanceof Boolean flag ? (flag ? 1 : 0) : integer(value);
    }
}
