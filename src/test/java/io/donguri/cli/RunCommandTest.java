package io.donguri.cli;

import static io.donguri.cli.Outcome.printing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest extends CommandFixture {
    @Test
    void eachLanguageGetsItsArguments() throws IOException {
        String squirrel = file("a.nut", "foreach (a in vargv) print(a + '|'.tochar())");
        assertEquals(printing("x|\"y z\"|@w|"), Outcome.of(squirrel, "x", "\"y z\"", "@w"));
        assertEquals(printing("@w|b.nut|--help|--|"), Outcome.of(squirrel, "@w", "--", "b.nut", "--help", "--"));
        assertEquals(printing("x"), Outcome.of(file("a.nut2", "print(ARGS[0])"), "x"));
        assertEquals(printing("x+y\n"), Outcome.of(file("A.TJS", "Debug.message(arguments.join('+'));"), "x", "y"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "repl"})
    void anArgumentMayBeNamedLikeACommand(String word) throws IOException {
        String script = file("a.nut", "foreach (a in vargv) print(a)");
        assertEquals(printing(word), Outcome.of(script, word));
        assertEquals(printing(word), Outcome.of("--sandbox", script, word));
        assertEquals(printing("x" + word + "y"), Outcome.of("-l", "squirrel", script, "x", word, "--sandbox", "y"));
        assertEquals(printing(word), Outcome.of("-e", "print(vargv[0])", "--", word));
        assertEquals(printing(word), Outcome.of("-e", "print(vargv[1])", "x", word));
        assertEquals(printing(word), new FakeStreams("print(vargv[0])").run("-", word));
        assertEquals(printing(word), Outcome.of("--limit-time=60000", file("a.nut2", "print(ARGS[0])"), word));
        assertEquals(printing(word + "\n"), Outcome.of(file("a.tjs", "Debug.message(arguments[0]);"), word, "--"));
        assertFails(ExitCode.FAILED, "the index '" + word + "' does not exist", Outcome.of("-e", word));
    }

    @Test
    void aCommandMayFollowFlags() throws IOException {
        String script = file("a.nut", "print(1)");
        assertEquals(
                printing("1 file checked, no errors\n"), Outcome.of("-l", "squirrel", "--sandbox", "check", script));
        assertEquals(printing("check"), Outcome.of("-e", "print(vargv[0])", "check"));
        assertFails(ExitCode.USAGE, "unknown option -e", Outcome.of("check", "-e", "1", script));
    }

    @Test
    void bytecodeIsRefusedWhateverItsName() throws IOException {
        String squirrel = file("x.cnut", new byte[] {(byte) 0xFA, (byte) 0xFA, 'R', 'I', 'Q', 'S'});
        for (String file : List.of(squirrel, file("x.tjb", "TJS2100\0"))) {
            assertFails(ExitCode.FAILED, "compiled bytecode", Outcome.of(file));
            assertFails(ExitCode.FAILED, "compiled bytecode", Outcome.of("--sandbox", file, "argument"));
            assertFails(ExitCode.FAILED, "compiled bytecode", Outcome.of("check", file));
        }
    }

    @Test
    void filesShareOneEngineAndTextRunsLast() throws IOException {
        String standIns = file("api.nut", "const SPEED = 7\nfunction Msg(text) { print(text) }");
        String mod = file("mod.nut", "Msg(SPEED)");
        assertEquals(printing("7"), Outcome.of(standIns, mod));
        assertEquals(printing("78"), Outcome.of("-e", "Msg(8)", standIns, mod));
    }

    @Test
    void standardInputIsAScriptOrTheScriptsInput() throws IOException {
        assertEquals(printing("日本"), new FakeStreams("print(\"日本\")").run());
        assertEquals(printing("x\n"), new FakeStreams("Debug.message(arguments[0])").run("-l", "tjs2", "-", "x"));
        assertEquals(printing("65"), new FakeStreams("A").run(file("read.nut", "print(stdin.readn('b'))")));
    }

    @Test
    void langOverridesTheExtension() throws IOException {
        String script = file("old.nut", "print(_version_)");
        assertTrue(Outcome.of("--lang", "squirrel2", script).out().startsWith("Squirrel 2.2"));
        assertEquals(printing("1\n"), Outcome.of("--lang", "TJS2", file("tool", "Debug.message(1);")));
    }

    @Test
    void onlyAReturnedIntegerIsTheExitCode() {
        assertEquals(3, Outcome.of("-e", "return 3").code());
        assertEquals(0, Outcome.of("-e", "1 + 2").code());
    }

    @Test
    void aFailureEndsTheRun() throws IOException {
        Outcome outcome = Outcome.of(file("a.nut", "print(1); throw \"no\""), file("b.nut", "print(2)"));
        assertEquals(ExitCode.FAILED, outcome.code());
        assertEquals("1", outcome.out());
    }

    @Test
    void theSandboxHoldsWhereverItsFlagStands() throws IOException {
        file("data.nut", "return 5");
        String script = file("a.nut", "print(dofile(\"data.nut\"))");
        String root = "--files-root=" + folder;
        assertEquals(printing("5"), Outcome.of(root, script));
        assertFails(ExitCode.FAILED, "allow", Outcome.of(root, "--sandbox", script));
        assertFails(ExitCode.FAILED, "allow", Outcome.of(root, script, "--sandbox"));
        assertEquals(printing("5"), Outcome.of(root, "--sandbox", "--allow", "files", script));
    }

    @Test
    void aLimitStopsTheScript() {
        assertFails(ExitCode.FAILED, "limit.steps", Outcome.of("--limit-steps", "1000", "-e", "while (true) {}"));
    }

    /** Without those that take any text or any file's name, or matter only beside another. The tools' tests give those as flags. */
    static List<String> options() {
        return Options.names().stream()
                .filter(name -> !name.matches("debug\\..*|coverage.*|profile"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("options")
    void everyEngineOptionIsAFlag(String option) {
        String complaint = "the option " + option + " is '?'";
        assertFails(ExitCode.USAGE, complaint, Outcome.of(EngineFlags.flagOf(option), "?", "-e", ""));
        assertFails(ExitCode.USAGE, complaint, Outcome.of("check", "--" + option + "=?", "samples/hello.nut"));
    }

    @Test
    void mistakesAreNamedAndRunNothing() throws IOException {
        String script = file("a.nut", "print(1)");
        assertEquals(new Outcome(2, "", "donguri: no.nut: no such file or directory\n"), Outcome.of(script, "no.nut"));
        assertFails(ExitCode.USAGE, "did you mean --sandbox?", Outcome.of("--sandbx", script));
        assertFails(ExitCode.USAGE, "give --lang", Outcome.of(file("a.txt", "")));
        assertFails(ExitCode.USAGE, "is a directory", Outcome.of(folder.toString()));
        assertFails(ExitCode.USAGE, "one engine runs one language", Outcome.of(script, file("b.tjs", "")));
        assertFails(ExitCode.USAGE, "LC_ALL", Outcome.of("\uFFFD.nut"));
    }

    @Test
    void helpAndVersionGoToStandardOutput() {
        assertTrue(Outcome.of("--help").out().contains("--limit-time=MS"));
        assertTrue(Outcome.of("check", "-h").out().startsWith("Usage: donguri check"));
        assertEquals(DonguriCommand.version(), Outcome.of("--version").out().strip());
    }
}
