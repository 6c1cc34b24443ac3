package io.donguri.cli;

import static io.donguri.testing.DebugClient.await;
import static io.donguri.testing.DebugClient.refusalOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.testing.DebugClient;
import io.donguri.testing.Threads;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DapCommandTest extends CommandFixture {
    private DebugClient editor;
    private Future<Outcome> adapter;

    @BeforeEach
    void startAdapter() throws IOException {
        Pipe requests = Pipe.open();
        Pipe responses = Pipe.open();
        FakeStreams streams = new FakeStreams(Channels.newInputStream(requests.source()));
        streams.bytes = Channels.newOutputStream(responses.sink());
        adapter = Threads.start(() -> {
            try {
                return streams.run("dap");
            } finally {
                responses.sink().close();
            }
        });
        editor = new DebugClient(
                Channels.newInputStream(responses.source()),
                Channels.newOutputStream(requests.sink()),
                requests.sink());
    }

    @AfterEach
    void theAdapterEndsWithItsInput() throws IOException {
        editor.close();
        assertEquals(Outcome.printing(""), await(adapter));
    }

    private int run(Map<String, Object> arguments) {
        editor.launch(arguments);
        editor.start();
        await(editor.terminated);
        return await(editor.exitCode);
    }

    @Test
    void aTestFileRunsAsATestAfterItsStubs() throws Exception {
        String program = Path.of("samples/acorn-mod/tests/shop_test.nut")
                .toAbsolutePath()
                .toString();
        editor.launch(Map.of("program", program, "filter", "announced"));
        editor.breakAt(Path.of("samples/acorn-mod/src/shop.nut").toAbsolutePath(), 14);
        editor.start();
        editor.stop("breakpoint");
        assertEquals("20", editor.evaluate(0, "count"));
        editor.resume();
        await(editor.terminated);
        assertEquals(0, await(editor.exitCode));
        assertTrue(editor.output("stdout").contains("1 test in 1 file: 1 passed"), editor.output("stdout"));
    }

    @Test
    void aLaunchTakesArgumentsScriptsToLoadFirstAndOptions() throws Exception {
        file("stubs/host.nut", "function greet(who) { print(\"こんにちは \" + who + \" \" + _intsize_) }");
        file("data.nut", "return 3");
        file("src/main.nut", "greet(vargv[0] + vargv[1]); error(\"!\"); return dofile(\"data.nut\")");
        int code = run(Map.of(
                "program",
                "src/main.nut",
                "cwd",
                folder.toString(),
                "args",
                List.of("葵", 7),
                "preload",
                List.of("stubs/host.nut"),
                "integers",
                32,
                "options",
                Map.of("version", 3.0, "limit.time", 20_000_000),
                "name",
                "the editor's own"));
        assertEquals(List.of("こんにちは 葵7 4", "!", 3), List.of(editor.output("stdout"), editor.output("stderr"), code));
    }

    @Test
    void stopOnEntryPassesOverTheScriptsThatLoadFirst() throws Exception {
        String program = file("main.tjs", "\nDebug.message(ready);");
        editor.launch(Map.of("program", program, "preload", file("first.tjs", "var ready = 1;"), "stopOnEntry", true));
        editor.start();
        editor.stop("entry");
        assertEquals(List.of(2), editor.lines());
        assertEquals("1", editor.evaluate(0, "ready"));
    }

    @Test
    void withoutDebuggingNothingStops() throws Exception {
        assertEquals(
                0,
                run(Map.of(
                        "program",
                        file("a.tjs", "debugger; Debug.message(1);"),
                        "noDebug",
                        true,
                        "stopOnEntry",
                        true)));
        assertEquals("1\n", editor.output("stdout"));
    }

    @Test
    void aScriptCannotReadTheProtocol() throws Exception {
        assertEquals(
                0,
                run(Map.of(
                        "program",
                        file("a.nut", "system(\"cat\"); try { stdin.readn('b') } catch (e) { print(\"empty\") }"))));
        assertEquals("empty", editor.output("stdout"));
    }

    @Test
    void theSandboxAndTheLanguageAreTheLaunchsToChoose() throws Exception {
        assertEquals(
                1,
                run(Map.of(
                        "program",
                        file("a.txt", "print(_version_); dofile(\"a.txt\")"),
                        "language",
                        "squirrel2",
                        "sandbox",
                        true)));
        assertTrue(editor.output("stdout").startsWith("Squirrel 2.2"));
        assertTrue(editor.output("stderr").contains("allow=files"));
    }

    @Test
    void aBadLaunchIsRefusedAndAnotherMayFollow() throws Exception {
        String program = file("a.nut", "return 0");
        Map.<String, Map<String, Object>>of(
                        "program is missing", Map.of(),
                        "no such file", Map.of("program", program, "preload", "absent.nut"),
                        "no directory", Map.of("program", program, "cwd", program),
                        "must be one of 64, 32", Map.of("program", program, "floats", 16),
                        "there is no option 'limit.tim'", Map.of("program", program, "options", Map.of("limit.tim", 1)),
                        "true or false", Map.of("program", program, "stopOnEntry", "yes"),
                        "squirrel2 or tjs2", Map.of("program", program, "language", "lua"))
                .forEach((part, arguments) -> {
                    String message = refusalOf(editor.server.launch(arguments));
                    assertTrue(message.contains(part), message);
                });
        assertEquals(0, run(Map.of("program", program)));
    }

    @Test
    void terminatingAProgramStillWritesItsCoverage() throws Exception {
        String program = file("a.nut", "local n = 0\nwhile (true) n++");
        file("b.nut", "print(1)\nprint(2)");
        editor.launch(Map.of("program", program, "coverage", "out.info"));
        editor.breakAt(program, 2);
        editor.start();
        editor.stop("breakpoint");
        await(editor.server.terminate(new TerminateArguments()));
        assertEquals(1, await(editor.exitCode));
        assertTrue(Files.readString(folder.resolve("out.info")).contains("DA:1,0\nDA:2,0"));
    }

    @Test
    void attachIsRelayedToAPortOfThisMachine() throws Exception {
        int port = DebugClient.freePort();
        assertTrue(refusalOf(editor.server.attach(Map.of("port", port))).contains("no debugger answers"));
        assertTrue(refusalOf(editor.server.attach(Map.of())).contains("port must be"));
        assertTrue(refusalOf(editor.server.attach(Map.of("port", port, "host", "other.invalid")))
                .contains("SSH tunnel"));
        String program = file("a.nut", "local n = 5\nprint(n)");
        Future<Outcome> host = Threads.start(
                () -> Outcome.of("--debug", "" + port, "--debug-token", DebugClient.TOKEN, "--debug-wait", program));
        while (Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("donguri-debug-port"))) {
            Thread.sleep(10);
        }
        editor.attach(Map.of("port", port));
        editor.breakAt(program, 2);
        editor.start();
        editor.stop("breakpoint");
        editor.evaluate(0, "n = 6");
        editor.resume();
        assertEquals(Outcome.printing("6"), await(host));
        await(editor.terminated);
    }
}
