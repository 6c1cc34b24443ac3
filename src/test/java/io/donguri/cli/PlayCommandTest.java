package io.donguri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest extends CommandFixture {
    private static final String SAMPLE = "samples/acorn-novel";

    /** The sample's system, with another story. */
    private String game(String scenario) throws IOException {
        file("game/data/startup.tjs", Files.readString(Path.of(SAMPLE, "data/startup.tjs")));
        file("game/data/scenario/first.ks", scenario);
        return folder.resolve("game").toString();
    }

    @Test
    void choicesComeFromTheFlagTheInputOrTheSeed() {
        String chosen = Outcome.of("play", SAMPLE, "--choose", "2,1").out();
        assertEquals(
                chosen,
                new FakeStreams("１\n").run("play", SAMPLE, "--choose", "2").out());
        assertEquals(Outcome.of("play", SAMPLE, "--seed", "7"), Outcome.of("play", SAMPLE + "/data", "--seed", "7"));
        assertFails(ExitCode.OK, "no choice was given", Outcome.of("play", SAMPLE));
        assertFails(ExitCode.USAGE, "there is no choice 9", Outcome.of("play", SAMPLE, "--choose", "9"));
        assertFails(ExitCode.USAGE, "it has no startup.tjs", Outcome.of("play", "docs"));
    }

    @Test
    void anErrorShowsTheScenariosLineAndTheCalls() throws IOException {
        Outcome outcome = Outcome.of(
                "play",
                game("[iscript]\nfunction buy() {\n  return nothing;\n}\n[endscript]\nはい[p]\n[eval exp=buy()]"));
        assertEquals("はい\n", outcome.out());
        assertFails(
                ExitCode.FAILED,
                "first.ks:7: member \"nothing\" does not exist\n    [eval exp=buy()]\n  at buy (first.ks:3:10)",
                outcome);
    }

    @Test
    void aScriptsOwnButtonsAreChoicesUnlessTheyAccompanyTheText() throws IOException {
        Outcome outcome = Outcome.of("play", game("""
                [iscript]
                class ButtonLayer extends Layer {
                    var Butt_caption;
                    function ButtonLayer(caption) { super.Layer(main, kag.primaryLayer); Butt_caption = caption; visible = true; }
                }
                var main = new Window();
                kag.primaryLayer = new Layer(main, null);
                main.action = function(event) {
                    if (event.type != 'onClick') return;
                    event.target.visible = false;
                    kag.conductor.run();
                };
                var save = new ButtonLayer('Save');
                [endscript]
                Logo[p][eval exp="global.start = new ButtonLayer('Start')"][s]
                [eval exp="global.skip = new ButtonLayer('Skip')"]
                Story[s]
                """), "--choose", "1");
        assertEquals("Logo\n  1) Start\n> 1\nStory\n", outcome.out());
        assertFails(ExitCode.OK, "waits for nothing more", outcome);
    }

    @Test
    void choicesWithOneTextAreToldApartByTheirTargets() throws IOException {
        assertEquals(
                "GoGoStay\n  1) Go (*a)\n  2) Go (*b)\n  3) Stay\n",
                Outcome.of(
                                "play",
                                game(
                                        "[link target=*a]Go[endlink][link target=*b]Go[endlink][link target=*c]Stay[endlink][s]"))
                        .out());
    }

    @Test
    void theEndOfAScriptsCommentIsNoLabel() throws IOException {
        assertEquals(
                "1 play-through, 0 errors, 0 labels never reached\n",
                Outcome.of("play", "--explore", game("[iscript]\n/*\n*/\n[endscript]\n[s]"))
                        .out());
    }

    @Test
    void everyRunEndsAtABound() throws IOException {
        assertFails(
                ExitCode.OK,
                "stopped by --max-clicks",
                Outcome.of("play", game("*a\n[p][jump target=*a]"), "--max-clicks", "50"));
        assertFails(
                ExitCode.OK,
                "still busy after an hour",
                Outcome.of("play", game("*a\n[wait time=1000][jump target=*a]")));
        assertFails(
                ExitCode.FAILED,
                "(limit.time)",
                Outcome.of("play", game("*a\n[jump target=*a]"), "--limit-time", "500"));
        assertEquals(
                ExitCode.OK,
                Outcome.of("play", game("[eval exp=System.exit()][eval exp=nothing]"))
                        .code());
    }

    @Test
    void writesGoToTheSavesFolderAndAreReadFromThere() throws IOException {
        String game = game(
                "[eval exp=\"f.n = Scripts.evalStorage(System.dataPath + 'n.kdt') + 1, [f.n].save(System.dataPath + 'N.kdt')\"][emb exp=f.n]");
        String own = file("game/savedata/n.kdt", "1");
        String saves = folder.resolve("saves").toString();
        assertEquals(
                List.of("2\n", "2\n", "2\n", "3\n"),
                List.of(
                        Outcome.of("play", game).out(),
                        Outcome.of("play", game).out(),
                        Outcome.of("play", game, "--saves", saves).out(),
                        Outcome.of("play", game, "--saves", saves).out()));
        assertFails(ExitCode.USAGE, "the game's own", Outcome.of("play", game, "--saves", game));
        assertEquals("1", Files.readString(Path.of(own)));
    }

    @Test
    void aGameHasOnlyItsOwnFolderWhateverItsProjectFileSays() throws IOException {
        file("secret.txt", "x");
        file("game/donguri.toml", "allow = 'all'\n'files.root' = '..'");
        assertFails(
                ExitCode.FAILED, "files.root", Outcome.of("play", game("[eval exp=\"[].load('../../secret.txt')\"]")));
        assertFails(
                ExitCode.FAILED, "not allowed", Outcome.of("play", game("[eval exp=\"Java.type('java.io.File')\"]")));
        file("lone/startup.tjs", "[].load('../secret.txt');");
        assertFails(
                ExitCode.FAILED,
                "files.root",
                Outcome.of("play", folder.resolve("lone").toString()));
    }

    @Test
    void aMissingPluginIsNamedAndCanBeStubbed() throws IOException {
        String game =
                game("[eval exp=\"Plugins.link('dice.dll')\"][emb exp=roll()][eval exp=\"Debug.message('log')\"]");
        assertFails(ExitCode.FAILED, "first.ks:1: the plug-in dice.dll is missing", Outcome.of("play", game));
        Outcome stubbed = Outcome.of(
                "play",
                game,
                "--log",
                "--stub",
                file("dice.tjs", "Kirikiri.stubPlugin('dice.dll'); function roll { return 4; }"));
        assertEquals("4\nlog\n", stubbed.out());
        assertFalse(stubbed.err().contains("dice"));
    }

    @Test
    void exploringFindsAnErrorThatNeedsAState() throws IOException {
        String game = game("""
                *menu
                [er][link target=*key]key[endlink][link target=*door]door[endlink][link target=*menu exp="f.waits++"]wait[endlink][s]
                *key
                [eval exp="f.key = 1"][jump target=*menu]
                *door
                [if exp=f.key][jump target=*nowhere][endif][s]
                *attic
                """);
        Outcome outcome = Outcome.of("play", "--explore", "--max-runs", "15", game);
        for (String part : List.of(
                "first.ks:6: the scenario 'first.ks' has no label *nowhere",
                "  with --choose 1,2\n",
                "first.ks:7: *attic was never reached",
                "15 play-throughs, 1 error, 1 label never reached; --max-runs left")) {
            assertFails(ExitCode.FAILED, part, outcome);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '^', textBlock = """
            森[wait time=1 => 1:2: the tag 'wait' lacks its ']'
            [if exp=a]¶[macro name=m][endif][endmacro]¶[endif] => 2:15: this endif has no if
            *a¶[if exp=a]¶*b => 2:1: this if has no endif
            [macro name=m]¶*a => 2:1: a macro cannot hold a label
            [iscript]¶var a = 1;¶  var b = ;¶[endscript] => 3:11: expected an expression but found ';'
            どんぐり[emb exp="f(`"a`", ]"][emb exp=1] => 1:24: expected
            [image storage="&f.a +"] => 1:23: expected an expression but found the end of the code
            [p cond="a = 1 if b"] => has no value
            @jump storage=absent.ks => 1:15: there is no scenario 'absent.ks'
            [link storage="Other.KS" target=*b]x[endlink] => 1:33: Other.KS has no label *b
            [call target=a]¶*a => a label's name begins with *
            """)
    void checkReadsScenarios(String scenario, String message) throws IOException {
        file("startup.tjs", "");
        file("others/other.ks", "*a");
        Outcome outcome = Outcome.of("check", file("scenario/a.ks", scenario.replace("¶", "\r\n")));
        assertFails(ExitCode.FAILED, message, outcome);
        assertEquals(
                1, outcome.out().lines().filter(line -> line.contains("a.ks:")).count(), outcome.out());
    }

    @Test
    void theRulesKnowWhatAnAttributeIsFor() throws IOException {
        String fine =
                "[eval exp=\"f.a = 1 if f.b // c\"][emb exp=f.a][if exp=\"f.a == 1\"]it's[endif][jump storage=&f.next target=*x]\n[macro name=m][jump target=*theirs][eval exp=%code][endmacro]\n@eval exp=f.a++";
        assertEquals(Outcome.printing("1 file checked, no errors\n"), Outcome.of("check", file("a.ks", fine)));
        assertFails(
                ExitCode.OK,
                "a.ks:1:10: warning: this condition assigns",
                Outcome.of("check", file("a.ks", "[if exp=\"f.a = 1\"][endif]")));
    }
}
