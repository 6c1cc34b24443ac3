package io.donguri.cli;

import static io.donguri.cli.Outcome.printing;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class CheckCommandTest extends CommandFixture {
    @Test
    void reportsEveryBadFileAndRunsNothing() throws IOException {
        file("a.nut", "print(1)\nlocal x = ;");
        file("b.tjs", "var a = ;");
        file("deep/good.nut", "print(1)");
        file(".git/hidden.nut", "(");
        file("notes.txt", "(");
        Outcome outcome = Outcome.of("check", folder.toString());
        assertEquals("""
                a.nut:2:11: expected an expression but found ';'
                    local x = ;
                              ^
                b.tjs:1:9: expected an expression but found ';'
                    var a = ;
                            ^
                3 files checked, 2 with errors
                """, relative(outcome.out()));
        assertEquals(ExitCode.FAILED, outcome.code());
    }

    @Test
    void aFileCountsOnce() throws IOException {
        assertEquals(
                printing("1 file checked, no errors\n"), Outcome.of("check", file("a.nut", ""), folder.toString()));
    }

    @Test
    void oneFilesConstantsDoNotReachTheNext() throws IOException {
        file("a.nut", "enum Colour { Red }");
        file("b.nut", "print(Colour.Blue)");
        assertEquals(printing("2 files checked, no errors\n"), Outcome.of("check", folder.toString()));
    }

    @Test
    void langChoosesTheDialectAndTheFiles() throws IOException {
        file("old.nut", "local n = 1; f <- function():(n) { return n }");
        file("other.tjs", "(");
        assertEquals(
                printing("1 file checked, no errors\n"), Outcome.of("check", "-l", "squirrel2", folder.toString()));
        assertEquals(
                printing("1 file checked, no errors\n"), Outcome.of("-l", "squirrel2", "check", folder.toString()));
    }

    @Test
    void checkingNothingIsAMistake() {
        assertFails(ExitCode.USAGE, "there are no .nut", Outcome.of("check", folder.toString()));
        assertFails(ExitCode.USAGE, "no such file", Outcome.of("check", "missing"));
        assertFails(ExitCode.USAGE, "name the files", Outcome.of("check"));
    }

    @Test
    void progressShowsOnlyOnATerminalAndAfterAWhile() {
        assertEquals("\rchecking 2 of 2\r               \r", progress(true));
        assertEquals("", progress(false));
    }

    private static String progress(boolean isTerminal) {
        FakeStreams streams = new FakeStreams("");
        streams.outputIsTerminal = isTerminal;
        AtomicLong clock = new AtomicLong();
        Progress progress = new Progress(streams, 2, clock::get);
        progress.advance();
        clock.set(1_000_000_000);
        progress.advance();
        progress.clear();
        return streams.complaints.toString();
    }
}
