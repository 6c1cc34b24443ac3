package io.donguri.squirrel.lifetime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.NativeFunction;
import io.donguri.api.ScriptValue;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Tjs2EngineFactory;
import io.donguri.squirrel.lifetime.Fixture.Guard;
import io.donguri.testing.Garbage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.logging.Logger;
import javax.script.Bindings;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Nothing that Java can still reach is released, and what it lets go of is left to the JVM's collector. */
class JavaBoundaryTest {
    private final Fixture fixture = new Fixture();
    private final DonguriEngine engine = fixture.engine;
    private final List<Object> kept = new ArrayList<>();

    JavaBoundaryTest() {
        engine.put("kept", kept);
    }

    @AfterEach
    void close() {
        fixture.close();
    }

    private void assertLogs(String expected, String script) throws ScriptException {
        engine.eval(script + "; return");
        assertEquals(expected, fixture.take());
    }

    @Test
    void aViewKeepsAllThatItLeadsTo() throws Exception {
        assertLogs("1", "local t = {list = [G(\"a\")]}; w <- t.list[0].weakref(); kept.add(t); t = null; note(\"1\")");
        assertLogs("a", "collectgarbage(); note(w.name())");
        kept.clear();
        assertLogs("~a gone", "collectgarbage(); note(w ? \"alive\" : \"gone\")");
    }

    @Test
    void whatOnlyADroppedViewHeldGoesWithoutCollectgarbage() throws Exception {
        assertLogs("", "local t = {g = G(\"a\")}; kept.add(t)");
        kept.clear();
        Garbage.collectUntil(() -> engine.get("G") != null && fixture.hasLogged("~a"), "the hook never runs");
    }

    @Test
    void whatAScriptTakesOutOfAViewedObjectEndsAtOnce() throws ScriptException {
        assertLogs("~a 1", "local t = {g = G(\"a\")}; kept.add(t); t.g = null; note(\"1\")");
    }

    @Test
    @SuppressWarnings("unchecked")
    void whatJavaStoresIsKept() throws ScriptException {
        engine.put("store", (NativeFunction) call -> {
            ((List<Object>) call.get(0)).set(0, call.get(1, Guard.class));
            ((Map<Object, Object>) call.get(2)).put("g", call.get(3, Guard.class));
            engine.put("global", call.get(4, Guard.class));
            return null;
        });
        assertLogs("", "list <- [1]; table <- {}; store(list, G(\"a\"), table, G(\"b\"), G(\"c\"))");
        String read = "{ local a = list[0], b = table.g, c = global; note(a.name() + b.name() + c.name()) }";
        assertLogs("abc abc", read + read);
    }

    @Test
    @SuppressWarnings("unchecked")
    void resultsErrorsAndInterfacesAreKept() throws ScriptException {
        kept.add(engine.eval("G(\"result\")"));
        kept.add(assertThrows(ScriptException.class, () -> engine.eval("local a = G(\"local\"); throw G(\"thrown\")")));
        assertEquals("~local", fixture.take());
        engine.put("supply", (NativeFunction) call -> kept.add(call.get(0, Supplier.class)));
        assertLogs("", "local g = G(\"captured\"); supply(@() g.name())");
        assertEquals("captured", ((Supplier<Object>) kept.get(2)).get());
        assertEquals(
                "made",
                ((ScriptValue) engine.eval("@() G(\"made\")"))
                        .as(Maker.class)
                        .make()
                        .name());
        assertLogs("1", "note(\"1\")");
    }

    public interface Maker {
        Guard make();
    }

    @Test
    void theHostsBindingsKeepWhatTheyHold() throws ScriptException {
        Bindings bindings = new SimpleBindings();
        fixture.furnish(bindings);
        engine.eval("t <- {g = G(\"a\")}; { local b = G(\"b\") } note(\"1\")", bindings);
        engine.eval("{ local g = t.g } note(t.g.name())", bindings);
        assertEquals("~b 1 a", fixture.take());
    }

    @Test
    void anotherEngineKeepsWhatItTakesFromASharedObject() throws ScriptException {
        try (Fixture other = new Fixture()) {
            other.engine.put("shared", engine.eval("shared <- {g = G(\"a\")}"));
            other.engine.eval("mine <- shared.g; return");
            assertLogs("1", "shared.g = null; note(\"1\")");
            assertEquals("a", other.engine.eval("mine.name()"));
        }
    }

    @Test
    void threadsThatReadOneObjectDoNotUpsetItsCount() throws Exception {
        Object shared = engine.eval("shared <- {g = G(\"a\")}");
        String reading = "for (local i = 0; i < 20000; i++) { local g = shared.g, again = [g] } return shared.g.name()";
        try (Fixture other = new Fixture()) {
            other.engine.put("shared", shared);
            assertEquals(List.of("a", "a"), together(() -> engine.eval(reading), () -> other.engine.eval(reading)));
        }
        assertEquals("", fixture.take());
    }

    @Test
    void runsThatTakeTurnsKeepEachOthersLocals() throws Exception {
        String script = "for (local i = 0; i < 500; i++) { local g = G(\"a\"); note(g.name()); g.name() } return 1";
        assertEquals(List.of(1L, 1L), together(() -> engine.eval(script), () -> engine.eval(script)));
        assertEquals(1000, fixture.take().chars().filter(c -> c == '~').count());
    }

    private static List<Object> together(Callable<Object> first, Callable<Object> second) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        try {
            List<Object> results = new ArrayList<>();
            for (Future<Object> result : pool.invokeAll(List.of(first, second))) {
                results.add(result.get());
            }
            return results;
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void aCallbackFromJavaLeavesItsCallersObjectsAlone() throws ScriptException {
        assertLogs(
                "~b ~b 1 ~a",
                "local a = G(\"a\"); kept.add(1); kept.add(2); kept.forEach(function(n) { local b = G(\"b\") }); note(\"1\")");
    }

    @Test
    void aHookThatFailsIsLoggedAndStopsNothing() throws ScriptException {
        Logger logger = Logger.getLogger("io.donguri");
        List<String> warnings = new ArrayList<>();
        logger.setFilter(warning -> !warnings.add(warning.getMessage()));
        try {
            assertLogs("~bad ~a 1", "{ local a = G(\"a\"), b = G(\"bad\") } note(\"1\")");
        } finally {
            logger.setFilter(null);
        }
        assertEquals(List.of("a release hook failed"), warnings);
    }

    @Test
    void aStoppedRunReleasesItsLocals() {
        try (Fixture limited = new Fixture("squirrel", Fixture.EXACT.with("limit.steps", "1000"))) {
            assertThrows(ScriptException.class, () -> limited.engine.eval("local a = G(\"a\"); while (true) {}"));
            assertEquals("~a", limited.take());
        }
    }

    @Test
    void anErrorHandlerSeesTheLocalsOfTheFramesThatFailed() {
        String script = """
                seterrorhandler(function(e) { note(getstackinfos(2).locals.a.name()) })
                function fail() { local a = G("a"); throw 1; }
                fail()""";
        assertThrows(ScriptException.class, () -> engine.eval(script));
        assertEquals("a ~a", fixture.take());
    }

    @Test
    void tjs2CountsNothing() throws ScriptException {
        try (DonguriEngine tjs2 = new Tjs2EngineFactory().getScriptEngine(Fixture.EXACT)) {
            tjs2.put("Guard", Guard.class);
            tjs2.put("log", engine.get("log"));
            tjs2.eval("var a = new Guard(log, 'a'), b = new Guard(log, 'b'); invalidate a;");
            assertEquals("~a", fixture.take());
        }
        assertEquals("~b", fixture.take());
    }
}
