package io.donguri.tools;

import static io.donguri.testing.DebugClient.await;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.api.Options;
import io.donguri.testing.DebugClient;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import io.donguri.tools.dap.LaunchRequest;
import io.donguri.tools.dap.Launcher;
import io.donguri.tools.dap.StreamAdapter;
import io.donguri.tools.debug.LaunchedBy;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.function.IntSupplier;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where and when scripts stop. */
class StoppingTest extends Attached {
    private void writeLoop() throws IOException {
        write(
                define("sum", "0"),
                "for (" + local("i", "1") + " i <= 6; i++) {",
                "  // nothing",
                "  sum += i;",
                "}",
                "return sum;",
                "// the end");
    }

    private List<String> passesStoppedAt(SourceBreakpoint breakpoint, int stops) throws Exception {
        writeLoop();
        editor.breakAt(script, List.of(breakpoint));
        run();
        List<String> passes = new ArrayList<>();
        while (passes.size() < stops) {
            editor.stop("breakpoint");
            passes.add(editor.evaluate(0, "i"));
            editor.resume();
        }
        assertEquals(21L, await(result));
        editor.catchUp();
        return passes;
    }

    @ParameterizedTest
    @CsvSource({"'', 3, 3", "'', >4, 5 6", "'', <= 2, 1 2", "'', %3, 3 6", "i % 2 == 0, '', 2 4 6", "i % 2 == 0, 2, 4"})
    void aHitCountCountsThePassesOnWhichTheConditionHolds(String condition, String hits, String passes)
            throws Exception {
        SourceBreakpoint breakpoint = DebugClient.on(4);
        breakpoint.setCondition(condition);
        breakpoint.setHitCondition(hits);
        List<String> expected = List.of(passes.split(" "));
        assertEquals(expected, passesStoppedAt(breakpoint, expected.size()));
    }

    @Test
    void aLogMessageIsFilledInAndStopsNothing() throws Exception {
        SourceBreakpoint breakpoint = DebugClient.on(4);
        breakpoint.setCondition("i > 4");
        breakpoint.setLogMessage("合計 {sum + i} \\{円\\} {\"a\" + i}");
        passesStoppedAt(breakpoint, 0);
        assertEquals("合計 15 {円} a5\n合計 21 {円} a6\n", editor.output("console"));
    }

    @Test
    void aConditionThatFailsStopsAndSaysWhy() throws Exception {
        SourceBreakpoint breakpoint = DebugClient.on(4);
        breakpoint.setCondition("i == 2 && absent");
        assertEquals(List.of("2"), passesStoppedAt(breakpoint, 1));
        assertContains("absent", editor.output("console"));
    }

    @Test
    void aBreakpointMovesToCodeOrSaysWhyItCannot() throws Exception {
        writeLoop();
        SourceBreakpoint badCount = DebugClient.on(6);
        badCount.setHitCondition("often");
        List<Breakpoint> set = editor.breakAt(script, List.of(DebugClient.on(3), DebugClient.on(7), badCount));
        assertFalse(set.get(0).isVerified());
        run();
        editor.stop("breakpoint");
        assertEquals(List.of(4), editor.lines());
        assertEquals(
                List.of(true, false, false),
                set.stream().map(one -> editor.latest(one).isVerified()).toList());
        assertEquals(4, editor.latest(set.get(0)).getLine());
        assertContains("no code", editor.latest(set.get(1)).getMessage());
        assertContains("hit count", editor.latest(set.get(2)).getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"heal", "Hero.heal", "Hero::heal"})
    void aBreakpointOnAFunctionStopsAtItsFirstStatement(String name) throws Exception {
        write(
                "class Hero {",
                "function heal(n) {",
                "return n + 1;",
                "} }",
                local("h", construct("Hero()")),
                "return h.heal(1) + h.heal(5);");
        editor.breakIn(name, "n == 5");
        run();
        editor.stop("function breakpoint");
        assertEquals("Hero.heal:3", editor.stack().get(0));
        assertEquals(8L, finish());
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "always"})
    void stepsGoIntoOverAndOutOfCalls(String freeze) throws Exception {
        attachTo(options().with("freeze", freeze));
        runToMark(
                "function down(n) {",
                "  if (n == 0) return 0;",
                "  " + local("below", "down(n - 1)"),
                "  return below + 1;",
                "}",
                local("a", "down(3)") + " //!",
                local("b", "down(1)"),
                "return a + b;");
        assertEquals(List.of(2, 3, 4), List.of(editor.stepIn(), editor.stepOver(), editor.stepOver()));
        assertEquals("3", editor.evaluate(0, "n"));
        assertEquals(List.of(7, 8), List.of(editor.stepOut(), editor.stepOver()));
        assertEquals(4L, finish());
    }

    @Test
    void aStepGoesFromAPreloadedScriptIntoTheProgram() throws Exception {
        write("", "return 2;");
        Path first = Files.writeString(script.resolveSibling("first." + lang.extension), "return 1;");
        Pipe requests = Pipe.open();
        Pipe responses = Pipe.open();
        StreamAdapter adapter = new StreamAdapter(
                Channels.newInputStream(requests.source()), Channels.newOutputStream(responses.sink()), new InOrder());
        Future<Boolean> served = Threads.start(() -> {
            try (Pipe.SinkChannel sink = responses.sink()) {
                adapter.serve();
                return sink.isOpen();
            }
        });
        try (DebugClient launching = new DebugClient(
                Channels.newInputStream(responses.source()),
                Channels.newOutputStream(requests.sink()),
                requests.sink())) {
            launching.launch(Map.of("program", script.toString(), "preload", first.toString()));
            launching.breakAt(first, 1);
            launching.start();
            launching.stop("breakpoint");
            assertEquals(2, launching.stepOver());
            assertEquals(script.toString(), launching.frames.get(0).getSource().getPath());
            launching.resume();
            assertEquals(0, await(launching.exitCode));
        }
        await(served);
    }

    private final class InOrder implements Launcher {
        @Override
        public Thread newThread(Runnable program) {
            return new Thread(program);
        }

        @Override
        public IntSupplier prepare(LaunchRequest request, LaunchedBy by, Writer out, Writer err) {
            return () -> assertDoesNotThrow(() -> {
                try (var launched = lang.newEngine(Options.none().with("debug", by))) {
                    launched.evalFile(request.preload().get(0));
                    launched.evalFile(request.program());
                    return 0;
                }
            });
        }
    }

    @Test
    void eachPassOfALoopOnOneLineIsAStep() throws Exception {
        runToMark(define("n", "0") + " //!", "while (n < 2) n++;", "return n;");
        assertEquals(
                List.of(2, 2, 2, 3),
                List.of(editor.stepOver(), editor.stepOver(), editor.stepOver(), editor.stepOver()));
    }

    @Test
    void aStepThatThrowsEndsInTheHandler() throws Exception {
        runToMark(
                "function fail() {", raise("no") + " //!", "}", "try {", "fail();", "} catch (e) {", "return 7;", "}");
        assertEquals(7, editor.stepOver());
    }

    @Test
    void errorsStopAtTheThrowOnceEach() throws Exception {
        write(
                function("fail", "why", "\n" + either("throw why;", "throw new Exception(why);")),
                "try { fail(\"小\"); } catch (e) {}",
                "fail(\"大\");");
        editor.breakOnErrors("caught", "uncaught");
        run();
        assertEquals("小", editor.stop("exception").getText());
        assertEquals(List.of(2, 3), editor.lines());
        editor.resume();
        assertEquals("大", editor.stop("exception").getText());
        assertEquals(List.of(2, 4), editor.lines());
        assertEquals("\"大\"", editor.values(0, "Locals").get("why"));
        editor.resume();
        assertContains("大", DebugClient.refusalOf(result));
    }

    @Test
    void anErrorThatIsCaughtBeyondJavaIsNotUncaught() throws Exception {
        engine.put("list", List.of(1));
        write("try {", "list.forEach(function(x) { " + raise("inner") + " });", "} catch (e) { return 1; }");
        editor.breakOnErrors("uncaught");
        run();
        assertEquals(1L, await(result));
    }

    @Test
    void theStackGoesOnBelowJava() throws Exception {
        engine.put("list", List.of(5));
        runToMark(
                "function each(x) {",
                "return x; //!",
                "}",
                "function outer(kept) {",
                "list.forEach(each);",
                "}",
                "outer(9);");
        assertEquals(List.of(2, 5, 7), editor.lines());
        assertEquals("9", editor.evaluate(1, "kept"));
    }

    @Test
    void theDebuggerStatementStopsOnlyWhileAnEditorIsAttached() throws Exception {
        assumeTrue(lang == Lang.TJS2);
        write("var x = 1;", "debugger;", "return x;");
        run();
        editor.stop("breakpoint");
        assertEquals(List.of(2), editor.lines());
        editor.disconnect();
        assertEquals(1L, await(result));
        assertEquals(1L, engine.evalFile(script));
    }

    @ParameterizedTest
    @ValueSource(strings = {"while (true) {}", "for (;;) ;", "do {} while (true);"})
    void aLoopWithNoStatementCanBePaused(String loop) throws Exception {
        CountDownLatch begun = new CountDownLatch(1);
        engine.put("begun", begun);
        write("begun.countDown();", loop);
        run();
        begun.await();
        editor.pause(editor.threads().keySet().iterator().next());
        editor.stop("pause");
        editor.resume();
        editor.pause(editor.threadId);
        editor.stop("pause");
        assertEquals(List.of(2), editor.lines());
        result.cancel(true);
    }

    @Test
    void evaluatedTextComesByReferenceAndTakesBreakpoints() throws Exception {
        String text = local("a", "20") + "\n" + "a += 1;\n" + "return a * 2;";
        engine.put("text", text);
        runToMark("return " + either("compilestring(text)()", "Scripts.exec(text)") + "; //!");
        assertEquals(1, editor.stepIn());
        Source source = editor.frames.get(0).getSource();
        assertNull(source.getPath());
        assertEquals(text, editor.textOf(source));
        assertTrue(editor.breakAt(source, 3).get(0).isVerified());
        editor.resume();
        editor.stop("breakpoint");
        assertEquals("21", editor.evaluate(0, "a"));
        assertEquals(42L, finish());
    }

    @Test
    void aSquirrelThreadShowsWhoWokeIt() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        runToMark(
                "function work(a) {",
                "local b = suspend(a)",
                "return a + b //!",
                "}",
                "local t = newthread(work)",
                "t.call(1)",
                "local r = t.wakeup(2)",
                "return r");
        assertEquals(List.of(3, 7), editor.lines());
        await(editor.assign(editor.open(0, "Locals"), "b", "40"));
        assertEquals(8, editor.stepOut());
        assertEquals(41L, finish());
    }

    @Test
    void aGeneratorKeepsWhatIsAssignedInIt() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        runToMark(
                "function count() {",
                "local n = 1",
                "yield n //!",
                "yield n + 1",
                "}",
                "local sum = 0",
                "foreach (n in count()) sum += n",
                "return sum");
        assertEquals(List.of(3, 7), editor.lines());
        await(editor.assign(editor.open(0, "Locals"), "n", "10"));
        assertEquals(21L, finish());
    }
}
