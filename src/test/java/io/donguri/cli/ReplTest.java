package io.donguri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.runtime.Source;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jline.terminal.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ReplTest extends CommandFixture {
    @Test
    void anEntryGoesOnUntilItIsComplete() {
        assertEquals("4\n", type("squirrel", "function twice(n) {", "return n *", "2", "}", "twice(2)"));
        assertEquals("4\n", type("tjs2", "function twice(n) {", "return n * 2; /* a", "comment */ }", "twice(2)"));
    }

    @Test
    void backslashesAndBangsReachTheScript() {
        assertEquals("\"a\\\\b\\n\"\ntrue\n", type("squirrel", "\"a\\\\b\\n\"", "!!1"));
    }

    @Test
    void anErrorKeepsTheSession() {
        String output = type("tjs2", "var kept = 5", "kpet", ")", "kept");
        assertTrue(output.contains("did you mean 'kept'?") && output.endsWith("^\n5\n"), output);
    }

    @Test
    void filesRunFirstAndOutputEndsItsLine() throws IOException {
        assertEquals(
                "loaded\n7\n",
                new FakeStreams("n\n")
                        .run("repl", file("a.nut", "n <- 7; print(\"loaded\")"))
                        .out());
    }

    @Test
    void textRunsBeforeTheFirstEntry() {
        assertEquals(
                "42\n", new FakeStreams("n + 1\n").run("repl", "-e", "n <- 41").out());
        assertEquals(
                "42\n", new FakeStreams("n + 1\n").run("-e", "n <- 41", "repl").out());
    }

    @Test
    void valuesLookLikeLiterals() {
        assertEquals(
                "[1, 2.0, null, {a = \"x\", [1] = true}]\n",
                type("squirrel", "[1, 2.0, null, {a = \"x\", [1] = true}]"));
        assertEquals(
                "[void, null, %[a: 1.5, \"b c\" => <% 0f %>]]\n",
                type("tjs2", "[void, null, %[a: 1.5, 'b c' => <% 0f %>]]"));
    }

    @Test
    void onlyACycleIsCalledOne() {
        assertEquals(
                "{a = [], b = [], me = <cycle>}\n",
                type("squirrel", "{ local s = [], t = {a = s, b = s}; t.me <- t; return t }"));
        assertEquals("[<cycle>]\n", type("tjs2", "var a = []; a.add(a); a"));
    }

    @Test
    void printingRunsNoGetter() {
        assertEquals(
                "C %[p: <property>, x: 1]\n",
                type("tjs2", "class C { var x = 1; function m() {} property p { getter { throw 1; } } } new C()"));
    }

    @Test
    void largeValuesAreWrappedAndCut() {
        String output = type("squirrel", "[array(1000, 12345)]");
        assertTrue(output.startsWith("[\n  [\n    12345, 12345,") && output.contains("... 900 more"), output);
        assertTrue(output.lines().allMatch(line -> line.length() <= 80), output);
    }

    @Test
    void controlCStopsTheScriptAndKeepsTheSession() throws Exception {
        FakeStreams streams = new FakeStreams("kept <- 5\nprint(\"looping\"); while (true) {}\nkept + 1\n");
        CompletableFuture<Outcome> session = CompletableFuture.supplyAsync(() -> streams.run("repl"));
        while (!streams.printed.toString().contains("looping")) {
            Thread.sleep(5);
        }
        streams.terminal.raise(Terminal.Signal.INT);
        String output = session.get().out();
        assertTrue(output.contains("interrupted") && output.endsWith("\n6\n"), output);
    }

    @Test
    void completesGlobalsAndMembers() throws DonguriException {
        Completions squirrel = completions(ScriptLanguage.SQUIRREL, "game <- {player = {health = 1}}");
        assertTrue(squirrel.after("1 + ").containsAll(List.of("game", "print")));
        assertTrue(squirrel.after("print(::game.player.").containsAll(List.of("health", "rawget")));
        assertEquals(List.of(), squirrel.after("missing."));
        assertEquals(List.of(), squirrel.after("f()."));

        Completions tjs2 = completions(ScriptLanguage.TJS2, "var game = %[level: []];");
        assertTrue(tjs2.after("global.game.level.").contains("add"));
        assertTrue(tjs2.after("Math.").contains("sqrt"));
        assertFalse(tjs2.after("game.").contains("Math"));
    }

    private static Completions completions(ScriptLanguage language, String script) throws DonguriException {
        Session session = new Session(language, Options.none());
        session.run(new Source("test", script));
        return new Completions(session);
    }

    private static String type(String language, String... lines) {
        return new FakeStreams(String.join("\n", lines) + "\n")
                .run("repl", "--lang", language)
                .out();
    }
}
