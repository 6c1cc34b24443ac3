package io.donguri.tools;

import static io.donguri.testing.DebugClient.await;
import static io.donguri.testing.DebugClient.refusalOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.DebugClient;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.script.ScriptEngine;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Attaching to a host that goes on with its work. */
class RemoteTest extends Attached {
    @Test
    void anEditorDetachesAndAnotherAttaches() throws Exception {
        runToMark("return 1; //!");
        editor.breakAt(script, 1);
        editor.disconnect();
        assertEquals(1L, await(result));
        assertEquals(1L, engine.evalFile(script));

        editor = DebugClient.connect(port).attach(Map.of());
        runToMark("return 2; //!");
        assertEquals(2L, finish());
    }

    @Test
    void scriptsGoOnIfTheEditorDies() throws Exception {
        runToMark(define("n", "0") + "for (" + local("i", "0") + " i < 3; i++) {", "n = i; //!", "}", "return n;");
        editor.breakAt(script, 2);
        editor.close();
        assertEquals(2L, await(result));
    }

    @Test
    void aNewEditorReplacesOneThatHangs() throws Exception {
        runToMark("return 1; //!");
        try (DebugClient second = DebugClient.connect(port).attach(Map.of())) {
            assertEquals(1L, await(result));
            await(editor.terminated);
            assertFalse(second.terminated.isDone());
        }
    }

    @Test
    void aStoppedScriptSpendsNoTimeAndHoldsNoOtherThread() throws Exception {
        attachTo(options().with("limit.time", 1000).with("freeze", "never"));
        runToMark(define("shared", "1"), define("other", "0") + " //!", repeat(5000, ""), "return shared;");
        engine.eval("shared = 5;");
        Thread.sleep(1100);
        assertEquals(5L, finish());
    }

    @Test
    void anInterruptEndsAStoppedScript() throws Exception {
        write("return 1;");
        editor.breakAt(script, 1);
        CompletableFuture<DonguriException> failure = new CompletableFuture<>();
        Thread thread = Threads.daemon(
                () -> failure.complete(assertThrows(DonguriException.class, () -> engine.evalFile(script))));
        editor.stop("breakpoint");
        thread.interrupt();
        assertContains("interrupt", await(failure).reason());
    }

    @Test
    void enginesOfAllLanguagesShareThePort() throws Exception {
        Path other = Files.writeString(folder.toRealPath().resolve(either("other.tjs", "other.nut")), "\nreturn 2;");
        runToMark("return 1; //!");
        int first = editor.threadId;
        try (DonguriEngine second = either(Lang.TJS2, Lang.SQUIRREL).newEngine(options())) {
            editor.breakAt(other, 2);
            Future<Object> secondResult = Threads.start(() -> second.evalFile(other));
            editor.stop("breakpoint");
            assertEquals(Set.of(first, editor.threadId), editor.threads().keySet());
            editor.resume();
            assertEquals(2L, await(secondResult));
        }
        assertFalse(result.isDone());
        editor.resume(first);
        assertEquals(1L, await(result));
    }

    @Test
    void waitingHoldsTheFirstScriptUntilTheBreakpointsAreSet() throws Exception {
        attachTo(options().with("debug.wait", true));
        write("return 1;");
        result = Threads.start(() -> engine.evalFile(script));
        assertThrows(TimeoutException.class, () -> result.get(200, TimeUnit.MILLISECONDS));
        editor.breakAt(script, 1);
        editor.start();
        editor.stop("breakpoint");
        assertEquals(1L, finish());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"classpath:rules/rule.EXT", "/srv/app/WEB-INF/classes/rules/rule.EXT", "class path resource", ""
            })
    void aScriptIsFoundByItsTextWhateverTheHostCallsIt(String name) throws Exception {
        write(local("a", "1"), "return a;");
        editor.breakAt(script, 2);
        if (!name.isEmpty()) {
            engine.put(ScriptEngine.FILENAME, name.replace("EXT", lang.extension));
        }
        result = Threads.start(() -> engine.eval(Files.readString(script).replace("\n", "\r\n")));
        editor.stop("breakpoint");
        assertEquals(script.toString(), editor.frames.get(0).getSource().getPath());
    }

    @Test
    void aFileWhoseLinesHaveChangedIsNotTakenForTheScript() throws Exception {
        write("// new", "return 1;");
        var breakpoint = editor.breakAt(script, 1).get(0);
        assertEquals(1L, engine.eval("return 1;", "rule." + lang.extension, null));
        editor.catchUp();
        assertFalse(editor.latest(breakpoint).isVerified());
    }

    @Test
    void namesMapToTheFoldersOfAnEditorOnAnotherSystem() throws Exception {
        editor.close();
        editor = DebugClient.connect(port).attach(Map.of("sourceMap", Map.of("db:rules/", "C:\\作業\\rules")));
        String path = "C:\\作業\\rules\\tax\\rate." + lang.extension;
        editor.breakAt(path, 1);
        result = Threads.start(() -> engine.eval("return 8;", "db:rules/tax/rate." + lang.extension, null));
        editor.stop("breakpoint");
        assertEquals(path, editor.frames.get(0).getSource().getPath());
        assertEquals(8L, finish());
    }

    @Test
    void closingTheLastEngineEndsTheSessionAndLetsItsScriptGoOn() throws Exception {
        runToMark("return 1; //!");
        engine.close();
        await(editor.terminated);
        assertEquals(1L, await(result));
    }

    @Test
    void aRequestThatCannotBeMetLeavesTheSessionUsable() throws Exception {
        runToMark("return 1; //!");
        assertContains("not supported", refusalOf(editor.server.stepBack(new StepBackArguments())));
        assertContains("thread 0 is not stopped", refusalOf(editor.server.next(new NextArguments())));
        assertContains("lacks an argument", refusalOf(editor.server.setBreakpoints(new SetBreakpointsArguments())));
        assertContains("already", refusalOf(editor.server.launch(Map.of("program", script.toString()))));
        assertEquals(1L, finish());
    }
}
