package io.donguri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFileTest extends CommandFixture {
    private static final Charset SHIFT_JIS = Charset.forName("windows-31j");

    @Test
    void itIsFoundUpwardsAndFlagsWin() throws IOException {
        file("donguri.toml", "integers = 32\n[options]\nfloats = 32\n");
        String script = file("a/b/size.nut", "print(_intsize_ + \" \" + _floatsize_)");
        assertEquals(Outcome.printing("4 4"), Outcome.of(script));
        assertEquals(Outcome.printing("8 4"), Outcome.of("--integers", "64", script));
    }

    @Test
    void theLanguageIsThatOfNutFilesAndOthersKeepTheirOwn() throws IOException {
        file("donguri.toml", "target = 'openttd'");
        String old = file("a.nut", "print(_version_)");
        assertTrue(Outcome.of(old).out().contains("2.2"));
        assertTrue(Outcome.of("--lang", "squirrel", old).out().contains("3.2"));
        assertEquals(Outcome.printing("1\n"), Outcome.of(file("b.tjs", "Debug.message(1);")));
        assertEquals(Outcome.printing("2 files checked, no errors\n"), Outcome.of("check", folder.toString()));
    }

    @Test
    void encodingsGoByPathInEveryWayOfLoading() throws IOException {
        file(
                "donguri.toml",
                "[options]\nfiles.root = '.'\n[encodings]\n'old' = 'windows-31j'\n'old/**/*.new.tjs' = 'UTF-8'");
        String old = file("old/a.tjs", "Debug.message('表');".getBytes(SHIFT_JIS));
        file("old/b.new.tjs", "Debug.message('新');");
        file("old/c.nut", "print(\"能\")".getBytes(SHIFT_JIS));
        assertEquals(Outcome.printing("表\n"), Outcome.of(old));
        assertEquals(
                Outcome.printing("表\n新\n表\n"),
                Outcome.of(file(
                        "m.tjs",
                        "Scripts.execStorage('old/a.tjs'); Scripts.execStorage('old/b.new.tjs'); require('old/a');")));
        assertEquals(Outcome.printing("能能"), Outcome.of(file("m.nut", "dofile(\"old/c.nut\"); require(\"old/c\")")));
        assertEquals(0, Outcome.of("check", folder.toString()).code());
        assertFails(ExitCode.FAILED, "not valid UTF-8", Outcome.of("--encoding", "UTF-8", old));
    }

    @Test
    void skippedFoldersAreCheckedOnlyByName() throws IOException {
        file("donguri.toml", "\uFEFFskip = ['vendor', '**/*.gen.nut']\r\n");
        file("a.nut", "");
        file("b.gen.nut", "(");
        file("vendor/bad.nut", "(");
        assertEquals(Outcome.printing("1 file checked, no errors\n"), Outcome.of("check", folder.toString()));
        assertEquals(
                ExitCode.FAILED,
                Outcome.of("check", folder.resolve("vendor").toString()).code());
    }

    @Test
    void oneFileIsCheckedWithTheStubsAndTheRestOfItsProject() throws IOException {
        file(
                "donguri.toml",
                "stubs = ['stubs']\n[lint]\nglobals = ['Spawns']\nunused-local = 'off'\nunreachable = 'warning'");
        file("stubs/host.nut", "function Spawn(kind) {}");
        file("lib/b.nut", "function Spawned() {} broken(");
        String out = Outcome.of("check", file("src/a.nut", "local x; Spawns(); Spawned(); Spawn(); return; Spawn(1)"))
                .out();
        assertTrue(out.contains("[argument-count]") && out.endsWith("1 file checked, no errors, 2 warnings\n"), out);
    }

    @Test
    void checkRunsNoStub() throws IOException {
        file("donguri.toml", "stubs = ['host.nut']");
        file("host.nut", "print(\"ran\")");
        assertEquals(Outcome.printing("1 file checked, no errors\n"), Outcome.of("check", folder.toString()));
    }

    @Test
    void itCannotLoosenTheSandbox() throws IOException {
        file("secret/s.nut", "return 1");
        file("mod/donguri.toml", "allow = 'all'\nmodules = '../secret'\nlimit.size = 'none'\nlimit.depth = 50");
        assertFails(ExitCode.FAILED, "not allowed", Outcome.of("--sandbox", file("mod/a.nut", "system(\"echo\")")));
        String module = file("mod/b.nut", "print(require(\"s\"))");
        assertEquals(Outcome.printing("1"), Outcome.of(module));
        assertEquals(ExitCode.FAILED, Outcome.of("--sandbox", module).code());
        assertFails(ExitCode.FAILED, "limit.size", Outcome.of("--sandbox", file("mod/c.nut", "array(2000000000)")));
        assertFails(
                ExitCode.FAILED,
                "limit.depth",
                Outcome.of("--sandbox", file("mod/d.nut", "function f(n) { if (n) f(n - 1); return 1 } f(99)")));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            target = => donguri.toml:2:
            targt = 'tf2' => there is no setting 'targt'
            target = 'quake' => the option target is 'quake'
            language = 'lua' => must be squirrel, squirrel2 or tjs2
            limit.time = -1 => positive whole number
            options.debug = 4711 => cannot set debug
            'debug.wait' = true => cannot set debug.wait
            coverage = 'notes.txt' => cannot set coverage
            stubs = ['absent.nut'] => the stub 'absent.nut'
            skip = ['['] => is no path or glob
            skip = [[1]] => must be a string
            encodings.old = 'sjis?' => no charset
            lint.no-efect = 'off' => there is no lint rule 'no-efect'
            lint.no-effect = 'loud' => must be off, hint or warning
            lint.stubs = [] => put it above the first
            """)
    void aMistakeIsShownWithItsLine(String line, String message) throws IOException {
        file("donguri.toml", "# 設定\n" + line + "\n");
        String script = file("a_test.nut", "print(1)");
        for (Outcome outcome : List.of(Outcome.of(script), Outcome.of("check", script), Outcome.of("test", script))) {
            assertFails(ExitCode.USAGE, "donguri.toml:2: ", outcome);
            assertFails(ExitCode.USAGE, message, outcome);
        }
    }

    @Test
    void itsSizeAndNestingAreLimited() throws IOException {
        String script = file("a.nut", "");
        file("donguri.toml", "#".repeat(70_000));
        assertFails(ExitCode.USAGE, "at most 65536 bytes", Outcome.of(script));
        file("donguri.toml", "skip = " + "[".repeat(30_000) + "]".repeat(30_000));
        assertFails(ExitCode.USAGE, "donguri.toml:1: ", Outcome.of(script));
        file("donguri.toml", "a.".repeat(30_000) + "a = 1");
        assertFails(ExitCode.USAGE, "donguri.toml:1: ", Outcome.of(script));
    }
}
