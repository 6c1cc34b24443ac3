package io.donguri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.testing.ChildJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.script.ScriptEngineManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest extends CommandFixture {
    private String report() {
        return folder.resolve("reports/out").toString();
    }

    @Test
    void coverageHasTheFilesOfTheProjectInTheRunsLanguage() throws Exception {
        String script = file("main.nut", "print(1)\nif (false)\n  print(2)");
        file("lib/unused.nut", "print(3)");
        file("other.tjs", "1;");
        Outcome outcome = Outcome.of("--coverage", report(), script);
        assertEquals(List.of(0, "1"), List.of(outcome.code(), outcome.out()));
        assertTrue(outcome.err().contains("main.nut (not run: 3)"), outcome.err());
        assertEquals(
                List.of("SF:lib/unused.nut", "LH:0", "SF:main.nut", "LH:2"),
                relative(Files.readString(Path.of(report())))
                        .lines()
                        .filter(line -> line.matches("(SF|LH):.*"))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"66, 0", "66.66, 0", "66.67, 1", "67, 1", "101, 2", "-1, 2", "most, 2"})
    void theMinimumDecidesTheExitCode(String minimum, int code) throws Exception {
        assertEquals(
                code,
                Outcome.of("--coverage-min=" + minimum, file("a.tjs", "var a;\nif (a)\na++;"))
                        .code());
    }

    @Test
    void filesMayBeLeftOutOrNamed() throws Exception {
        String script = file("test/a.nut", "local a = 1");
        String unused = file("test/b.nut", "local b = 1");
        String far = file("src/c.nut", "local c = 1");
        assertEquals(
                0,
                Outcome.of("--coverage-min", "100", "--coverage-exclude", unused, script)
                        .code());
        assertFails(
                1,
                "33.3% of the lines ran",
                Outcome.of("--coverage-min", "100", "--coverage-include", unused + "," + far, script));
    }

    @Test
    void aRunThatFailsIsReportedToo() throws Exception {
        String profile = folder.resolve("profile.json").toString();
        assertFails(
                1,
                "All files",
                Outcome.of("--coverage", report(), "--profile", profile, file("a.nut", "throw 1\nprint(2)")));
        assertTrue(Files.readString(Path.of(report())).contains("DA:1,1\nDA:2,0"));
        assertTrue(Files.readString(Path.of(profile)).contains("\"type\":\"sampled\""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--coverage", "--profile"})
    void aReportNeverReplacesAScript(String flag) throws Exception {
        String script = file("a.nut", "print(1)");
        assertFails(2, "the name of a script", Outcome.of(flag, script, script));
        assertFails(2, "a directory", Outcome.of(flag, folder.toString(), script));
        assertFails(2, "cannot be written", Outcome.of(flag, script + "/out", script));
        assertFails(2, "check runs nothing", Outcome.of("check", flag, report(), script));
        assertEquals("print(1)", Files.readString(Path.of(script)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRunThatIsEndedByASignalIsReported() throws Exception {
        Process process = ChildJvm.start(
                List.of(), Main.class.getName(), "--coverage", report(), file("a.nut", "print(1)\nwhile (true) {}"));
        assertEquals('1', process.getInputStream().read());
        process.toHandle().destroy();
        process.waitFor();
        assertTrue(Files.readString(Path.of(report())).contains("DA:1,1"));
    }

    @Test
    void aHostThatOnlySetsPropertiesGetsItsFilesWhenItEnds() throws Exception {
        file("rules/unused.tjs", "var a = 1;");
        Path profile = folder.resolve("profile.json");
        Process host = ChildJvm.start(
                List.of(),
                "-Ddonguri.coverage=" + report(),
                "-Ddonguri.coverage.include=" + folder.resolve("rules"),
                "-Ddonguri.profile=" + profile,
                PlainHost.class.getName(),
                file("rules/used.tjs", "var b = 2;"));
        assertEquals("", new String(host.getInputStream().readAllBytes(), UTF_8));
        assertEquals(
                List.of("DA:1,0", "DA:1,2"),
                Files.readAllLines(Path.of(report())).stream()
                        .filter(line -> line.startsWith("DA:"))
                        .toList());
        assertTrue(Files.readString(profile).contains("speedscope"));
    }

    public static final class PlainHost {
        private PlainHost() {}

        public static void main(String[] arguments) throws Exception {
            for (int i = 0; i < 2; i++) {
                new ScriptEngineManager().getEngineByName("tjs2").eval(Files.readString(Path.of(arguments[0])));
            }
        }
    }
}
