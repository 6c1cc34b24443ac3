package io.donguri.hosts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.testing.EachEngine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JDK's own script shell, where the JDK still has it. */
class JrunscriptTest extends EachEngine {
    private static final Path JRUNSCRIPT = Path.of(System.getProperty("java.home"), "bin", "jrunscript");

    @TempDir
    Path directory;

    @Test
    void runsAFileWithArguments() throws Exception {
        Path script = Files.writeString(
                directory.resolve("hello"), either("print", "Debug.message") + "(\"hello \" + arguments[0]);");
        assertContains("hello Ann", run("", script.toString(), "Ann"));
    }

    @Test
    void keepsDefinitionsBetweenTypedLinesAndShowsResults() throws Exception {
        String session = run(lines(fn("twice", "n", "n * 2"), "nosuch()", "[twice(21), \"ok\"]", ""));
        assertContains("<STDIN> at line number 1", session);
        assertContains("[42, ok]", session);
    }

    private String run(String input, String... arguments) throws Exception {
        assumeTrue(Files.isExecutable(JRUNSCRIPT), "this JDK has no jrunscript");
        List<String> command = new ArrayList<>(List.of(
                JRUNSCRIPT.toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "-l",
                lang.engineName));
        command.addAll(List.of(arguments));
        Path output = directory.resolve("output");
        Process process = new ProcessBuilder(command)
                .redirectInput(
                        Files.writeString(directory.resolve("input"), input).toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertEquals(0, process.waitFor(), Files.readString(output));
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(output);
    }
}
