package io.donguri.squirrel.library;

import io.donguri.interop.JavaBuiltin;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Table;

/**
 * The table {@code Java}, for what the implicit conversions to and from Java cannot say. Making it does not count as
 * state of the realm, so that a filter which runs with fresh Bindings for each event can use it for nothing.
 */
final class JavaLibrary {
    private JavaLibrary() {}

    static Table create() {
        Table java = new Table();
        add(java, "type", 2, ".s", (frame, self, args) -> JavaBuiltin.type(frame, (String) args[0]));
        add(java, "to", 3, "", (frame, self, args) -> JavaBuiltin.to(frame, args[0], args[1]));
        add(java, "from", 2, "", (frame, self, args) -> JavaBuiltin.from(frame, args[0]));
        add(java, "toBoolean", 2, "", (frame, self, args) -> JavaBuiltin.toBoolean(frame, args[0]));
        return java;
    }

    private static void add(Table java, String name, int arity, String types, BuiltinFunction.Implementation body) {
        java.put(name, new BuiltinFunction(name, arity, types, body));
    }
}
