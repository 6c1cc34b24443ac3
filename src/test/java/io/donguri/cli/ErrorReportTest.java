package io.donguri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ErrorReportTest extends CommandFixture {
    @Test
    void showsTheLineASuggestionAndTheCalls() throws IOException {
        String script = file("a.nut", """
                function greet(p) {
                \tprint("やあ " + p.nmae)
                }
                function down(n) { return 1 + (n ? down(n - 1) : greet({name = "x"})) }
                down(3)
                """);
        assertEquals("""
                a.nut:2:18: the index 'nmae' does not exist
                    print("やあ " + p.nmae)
                                      ^
                  did you mean 'name'?
                  at greet (a.nut:2:18)
                  at down (a.nut:4:50)
                  at down (a.nut:4:36), 3 times
                  at main (a.nut:5:1)
                """, relative(Outcome.of(script).err()));
    }

    @Test
    void aScriptDoesNotCatchTheSuggestion() {
        assertEquals(
                "the index 'prnt' does not exist",
                Outcome.of("-e", "try { prnt(1) } catch (e) { print(e) }").out());
    }

    @Test
    void runawayRecursionGivesAShortReport() {
        String report = Outcome.of("--limit-depth=1000", "-e", "function a() { b(); 1 } function b() { a(); 1 } a()")
                .err();
        assertTrue(report.contains("limit.depth") && report.endsWith("  ...\n"), report);
        assertEquals(24, report.lines().count());
    }

    @Test
    void aJavaExceptionShowsNoJavaStack() {
        Outcome outcome = Outcome.of("-e", "Java.type(\"java.lang.Integer\").parseInt(\"x\")");
        assertFails(ExitCode.FAILED, "For input string", outcome);
        assertFalse(outcome.err().contains(".java:"), outcome.err());
    }

    @Test
    void aLongLineIsCutAroundTheCaret() {
        Excerpt excerpt = Excerpt.of("a".repeat(500) + "!" + "b".repeat(500), 501);
        assertEquals("..." + "a".repeat(80) + "!" + "b".repeat(59) + "...", excerpt.text());
        assertEquals(excerpt.text().indexOf('!'), excerpt.caretOffset());
    }

    @Test
    void aScriptsTextCannotCommandTheTerminal() {
        assertFalse(Outcome.of("-e", "throw \"\033[2J\"").err().contains("\033"));
    }

    @Test
    void colourNeedsATerminalAndConsent() {
        assertTrue(isColoured(true, Map.of()));
        assertTrue(isColoured(true, Map.of("NO_COLOR", "")));
        assertFalse(isColoured(true, Map.of("NO_COLOR", "1")));
        assertFalse(isColoured(true, Map.of("TERM", "dumb")));
        assertFalse(isColoured(false, Map.of()));
    }

    private static boolean isColoured(boolean isTerminal, Map<String, String> environment) {
        FakeStreams streams = new FakeStreams("");
        streams.outputIsTerminal = isTerminal;
        streams.environment = environment;
        return streams.run("-e", "throw 1").err().contains("\033[");
    }
}
