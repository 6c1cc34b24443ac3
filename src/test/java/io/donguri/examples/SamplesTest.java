package io.donguri.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs everything in samples/ as its README says to. */
class SamplesTest {
    private static final Path SAMPLES = Path.of("samples");

    static List<Path> scripts() throws IOException {
        return find(1, ".*\\.(nut|nut2|tjs)");
    }

    static List<Path> programs() throws IOException {
        return find(2, ".*\\.java");
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void scriptPrintsWhatIsExpected(Path script) throws IOException {
        String expected = Files.readString(SAMPLES.resolve("expected").resolve(script.getFileName() + ".out"));
        assertEquals(new Outcome(0, expected, ""), Outcome.of(script.toString()));
        assertListed(script);
    }

    @ParameterizedTest
    @MethodSource("programs")
    void programPrintsWhatIsExpected(Path source, @TempDir Path classes) throws Throwable {
        assertEquals(
                Files.readString(source.resolveSibling("expected.out")),
                JavaProgram.compile(source, classes).run());
        assertListed(source.getParent());
    }

    private static void assertListed(Path sample) throws IOException {
        assertTrue(
                Files.readString(SAMPLES.resolve("README.md")).contains("](" + sample.getFileName()),
                "samples/README.md does not list " + sample);
    }

    private static List<Path> find(int depth, String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(SAMPLES, depth)) {
            return files.filter(file -> file.toString().matches(pattern))
                    .sorted()
                    .toList();
        }
    }
}
