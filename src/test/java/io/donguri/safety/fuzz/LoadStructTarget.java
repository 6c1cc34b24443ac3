package io.donguri.safety.fuzz;

import io.donguri.testing.Lang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Jazzer target: loads the input as saved data, in whichever form it has, and saves what it got. */
public final class LoadStructTarget {
    private static final String SCRIPT = """
            var loaded = [Dictionary.loadStruct("input")];
            loaded.saveStruct("output");
            """;

    private static Path directory;
    private static Probe probe;

    private LoadStructTarget() {}

    public static void fuzzerInitialize() throws IOException {
        directory = Files.createTempDirectory("load-struct");
        probe = new Probe(Lang.TJS2, Probe.TIGHT.with("allow", "files").with("files.root", directory));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Files.write(directory.resolve("input"), input);
        probe.run(SCRIPT);
    }

    public static void fuzzerTearDown() throws IOException {
        Files.deleteIfExists(directory.resolve("input"));
        Files.deleteIfExists(directory.resolve("output"));
        Files.delete(directory);
    }
}
