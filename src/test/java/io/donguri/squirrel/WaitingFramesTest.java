package io.donguri.squirrel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Garbage;
import io.donguri.testing.Lang;
import java.io.StringWriter;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.FutureTask;
import javax.script.Bindings;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import javax.script.SimpleScriptContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Frames that live on the heap: those of deep recursion, of generators and of threads. */
class WaitingFramesTest {
    private static final String RECURSION = """
            function down(n) {
                foreach (step in [1]) for (local i = 0; i < 1; i++) switch (step) {
                    case 1: try { if (n > 0) return [1 + (0 + down(n - step))][0] } catch (e) { throw e }
                }
                return 0
            }
            class Node { size = 1; constructor(n) { if (n > 0) size += getroottable().Node(n - 1).size } }
            function relay(n) { if (n == 0) yield 1; else foreach (value in relay(n - 1)) yield value + 1 }
            local deepest = relay(999)
            return down(5000) + Node(999).size + (resume deepest)
            """;

    @ParameterizedTest
    @CsvSource({"SQUIRREL, hot", "SQUIRREL, never", "SQUIRREL, always", "SQUIRREL2, hot"})
    void recursionNeedsLittleOfTheThreadsStack(Lang lang, String freeze) throws Exception {
        for (int kilobytes : new int[] {256, 384, 512}) {
            DonguriEngine engine = lang.newEngine(Options.none().with("freeze", freeze));
            FutureTask<Object> task = new FutureTask<>(() -> engine.eval(RECURSION));
            new Thread(null, task, "small", kilobytes * 1024L).start();
            assertEquals(7000L, task.get());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kept <- count() | false
            kept <- count(); resume kept | false
            kept <- newthread(deep); kept.call(3) | false
            shared.next() | true
            shared.wake() | true
            """)
    void aWaitingFrameKeepsNothingOfAFinishedRequest(String script, boolean ownBindings) throws Exception {
        DonguriEngine engine = Lang.SQUIRREL.newEngine();
        Object shared = engine.eval("""
                function count() { for (local i = 0; ; i++) yield i }
                function deep(n) { if (n > 0) deep(n - 1); while (true) suspend(n); }
                local generator = count(), thread = newthread(deep)
                thread.call(5)
                return { next = @() resume generator, wake = @() thread.wakeup() }
                """);
        Reference<?> writer = serve(
                engine,
                ownBindings
                        ? new SimpleBindings(new HashMap<>(Map.of("shared", shared)))
                        : engine.getBindings(ScriptContext.ENGINE_SCOPE),
                script);
        Garbage.assertCollected(writer, "the request's writer");
        engine.put("shared", shared);
        assertEquals(script.equals("shared.next()") ? 1L : 0L, engine.eval("shared.wake(); return shared.next()"));
    }

    private static Reference<?> serve(ScriptEngine engine, Bindings bindings, String script) throws ScriptException {
        ScriptContext request = new SimpleScriptContext();
        request.setBindings(bindings, ScriptContext.ENGINE_SCOPE);
        request.setWriter(new StringWriter());
        engine.eval("print(1); " + script, request);
        return new WeakReference<>(request.getWriter());
    }
}
