package io.donguri.tjs2.library;

import io.donguri.interop.json.Json;
import io.donguri.interop.modules.Modules;
import io.donguri.runtime.Declaration;
import io.donguri.tjs2.value.BuiltinFunction;
import io.donguri.tjs2.value.ClassDefinition;
import java.util.List;

/** {@code require} and {@code JSON}, which the reference does not have. See {@link Realm#lastResort}. */
final class ServiceLibrary {
    static final Declaration REQUIRE = Declaration.parse(
            "services", "", "require(name: String): any", "Runs a module once for these globals, and gives its value");

    static final ClassDefinition JSON = declareJson();

    private ServiceLibrary() {}

    static Object newRequire() {
        return new BuiltinFunction(
                        REQUIRE.name(),
                        REQUIRE.fewestArguments(),
                        (frame, self, args) ->
                                Modules.require(frame, Arguments.string("a module's name", args[0]), List.of(".tjs")))
                .in(null);
    }

    private static ClassDefinition declareJson() {
        ClassDeclaration type = ClassDeclaration.namespace("JSON", "Reads and writes JSON");
        type.declare("static parse(text: String): any", "The value that the text stands for")
                .as((frame, self, args) -> Json.parse(frame, Arguments.string("JSON text", args[0])));
        type.declare(
                        "static stringify(value, replacer?, indent?: Integer): String",
                        "The text for a value. The replacer must be null")
                .as((frame, self, args) -> Json.stringify(frame, args));
        return type.build();
    }
}
