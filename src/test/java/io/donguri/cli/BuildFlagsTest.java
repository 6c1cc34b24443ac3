package io.donguri.cli;

import static io.donguri.cli.Outcome.printing;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class BuildFlagsTest extends CommandFixture {
    @Test
    void aTargetChoosesTheEngineForNutFiles() throws IOException {
        String script = file("main.nut", "print(_version_.slice(9, 12) + \" \" + _intsize_)");
        assertEquals(printing("2.2 8"), Outcome.of("--target", "openttd", script));
        assertEquals(printing("3.0 4"), Outcome.of("--target", "imp", script));
        assertEquals(printing("3.0 8"), Outcome.of("--target", "imp", "--integers", "64", script));
    }

    @Test
    void versionChoosesAReleaseOnlyWithANumber() throws IOException {
        String script = file("main.nut", "print(_version_.slice(9, 12))");
        assertEquals(printing("3.1"), Outcome.of("--version", "3.1", script));
        assertEquals(printing("3.0"), Outcome.of("--squirrel-version=3.0", script));
        assertTrue(Outcome.of("--version").out().startsWith("Donguri"));
    }

    @Test
    void aFlagForAnotherEngineIsAnError() throws IOException {
        assertFails(
                ExitCode.USAGE, "does not concern the engine tjs2", Outcome.of("--integers", "32", file("a.tjs", "")));
    }

    @Test
    void aFilesBytesGoIntoStringsUndecoded() throws IOException {
        String script =
                file("latin.nut", "print(\"é\".len() + \" \" + \"é\"[0])".getBytes(StandardCharsets.ISO_8859_1));
        assertEquals(printing("1 -23"), Outcome.of("--strings", "bytes", script));
    }
}
