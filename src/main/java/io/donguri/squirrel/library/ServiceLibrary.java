package io.donguri.squirrel.library;

import io.donguri.interop.json.Json;
import io.donguri.interop.modules.Modules;
import java.util.List;

/** {@code require} and {@code JSON}, which the reference does not have. See {@link Realm#lastResort}. */
final class ServiceLibrary {

    private ServiceLibrary() {}

    static void declare(Declarations globals) {
        List<String> extensions = globals.isV3 ? List.of(".nut") : List.of(".nut2", ".nut");
        globals.topic("services");
        globals.declare("require(name: string): any", "Runs a module once for these globals, and gives its value")
                .as((frame, self, args) -> Modules.require(frame, (String) args[0], extensions));
        globals.declare("const JSON: table", "Reads and writes JSON").withMembers(ServiceLibrary::declareJson);
    }

    private static void declareJson(Declarations json) {
        json.declare("static parse(text: string): any", "The value that the text stands for")
                .as((frame, self, args) -> Json.parse(frame, (String) args[0]));
        json.declare(
                        "static stringify(value, replacer?, indent?): string",
                        "The text for a value. The replacer must be null")
                .as((frame, self, args) -> Json.stringify(frame, args));
    }
}
