package io.donguri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** A folder of scripts to run commands on. */
abstract class CommandFixture {
    @TempDir
    Path folder;

    String file(String name, String text) throws IOException {
        return file(name, text.getBytes(UTF_8));
    }

    String file(String name, byte[] bytes) throws IOException {
        Path path = folder.resolve(name);
        Files.createDirectories(path.getParent());
        return Files.write(path, bytes).toString();
    }

    String relative(String text) {
        return text.replace(folder + File.separator, "");
    }

    static void assertFails(int code, String part, Outcome outcome) {
        assertEquals(code, outcome.code(), outcome.toString());
        assertTrue((outcome.out() + outcome.err()).contains(part), outcome.toString());
    }
}
