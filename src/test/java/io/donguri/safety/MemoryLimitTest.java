package io.donguri.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeFunction;
import io.donguri.api.Options;
import io.donguri.api.ScriptFunction;
import io.donguri.api.ScriptLoader;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptContext;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryLimitTest extends EachEngine {
    private static final long LIMIT = 2_000_000;
    private static final Options LIMITED = Options.none().with("limit.memory", LIMIT);

    @BeforeEach
    void limit() {
        use(LIMITED);
    }

    private void use(Options options) {
        engine = lang.newEngine(options);
        engine.setBindings(bindings("page", "x".repeat(300_000)), ScriptContext.GLOBAL_SCOPE);
    }

    private String push(String list, String value) {
        return list + either(".append(", ".add(") + value + ");";
    }

    private String text(int length) {
        return either("page.slice(0, " + length + ")", "'x'.repeat(" + length + ")");
    }

    private void assertStopped(String script) throws DonguriException {
        DonguriException stop = failureOf("try { " + script + " } catch (e) {}");
        assertEquals(
                List.of(DonguriException.Kind.STOPPED, Optional.of("limit.memory")),
                List.of(stop.kind(), stop.limit()),
                stop.reason());
        assertTrue(engine.memoryKept() < 2 * LIMIT, script + " keeps " + engine.memoryKept());
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "hot", "always"})
    void aHoardIsStoppedInGlobalsAndInLocals(String freeze) throws Exception {
        for (String growth : List.of(
                "h = [h];",
                "h = " + table("next", "h", "name", "\"n\" + i") + ";",
                push("h", "i * 1.5"),
                push("h", text(3000)),
                "s += s;",
                "s += \"どんぐり\";",
                either("t[i] <- i;", "t[i] = i;"),
                "h = link(h);",
                "fill(h, i);")) {
            String functions =
                    function("link", "x", repeat(50, "") + " return [x];") + function("fill", "a, n", push("a", "[n]"));
            String loop = "for (" + local("i", "0") + " ; i++) { " + growth + " }";
            for (boolean isGlobal : List.of(true, false)) {
                use(LIMITED.with("freeze", freeze));
                engine.eval(
                        functions + (isGlobal ? define("h", "[]") + define("s", "\"s\"") + define("t", table()) : ""));
                engine.eval(function(
                        "hoard",
                        "",
                        (isGlobal ? "" : local("h", "[]") + local("s", "\"s\"") + local("t", table())) + loop));
                assertStopped("hoard();");
            }
        }
    }

    @Test
    void aHoardIsFoundWhereverItHides() throws Exception {
        List<String> hoards = either(
                List.of(
                        "function g() { local h = null; while (true) { h = [h]; yield 1 } } ::it <- g(); while (true) resume it",
                        "::t <- newthread(function() { local h = null; while (true) { h = [h]; suspend() } }); t.call(); while (true) t.wakeup()",
                        "function down() { local a = array(500); down(); return a } down()",
                        "while (true) getconsttable()[rand()] <- array(100)",
                        "JSON.h <- []; while (true) JSON.h.append([1])",
                        "::b <- blob(); while (true) b.writen(1, 'd')",
                        "::h <- []; while (true) h.append(compilestring(\"return \" + h.len()))",
                        "array(1000000)"),
                List.of(
                        "function f() {} f.h = []; for (;;) f.h.add([1]);",
                        "Math.h = []; for (;;) Math.h.add([1]);",
                        "class L extends Array { function L() { super.Array(); } } global.h = new L(); for (;;) h.add([1]);",
                        "global.h = null; for (;;) h = function() {} incontextof [h];",
                        "global.h = []; for (;;) h.add(Scripts.eval('function() { return ' + h.count + '; }'));",
                        "[].count = 1000000;"));
        engine.eval(fn("grow", "depth", "depth == 0 ? null : [grow(depth - 1), grow(depth - 1)]"));
        assertStopped("grow(22);");
        for (String hoard : hoards) {
            use(LIMITED);
            assertStopped(
                    hoard.startsWith("function") || hoard.startsWith("class")
                            ? either("", "Scripts.exec('") + hoard + either("", "');")
                            : hoard);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "always"})
    void garbageAndSharedValuesDoNotCount(String freeze) throws Exception {
        use(LIMITED.with("freeze", freeze));
        engine.eval(define("kept", "[]")
                + define("words", "[]")
                + repeat(100, push("words", text(60)))
                + repeat(100_000, push("kept", "words[i % 100]")));
        assertEquals(
                1L, engine.eval(repeat(300_000, local("t", table("a", "[i, i]", "b", "\"n\" + i"))) + " return 1;"));
        assertEquals(1L, engine.eval(repeat(300, local("big", text(200_000))) + " return 1;"));
    }

    @Test
    void itAddsUpAcrossCallsInBindingsOfAnyClass() throws Exception {
        for (Bindings globals : List.of(engine.createBindings(), new SimpleBindings())) {
            engine.eval(define("s", "\"\""), globals);
            engine.eval(define("h", "[]"), globals);
            CompiledScript more = engine.compile(push("h", text(1000)) + " return 0;");
            DonguriException stop = assertThrows(DonguriException.class, () -> {
                for (int i = 0; i < 10_000; i++) {
                    more.eval(globals);
                }
            });
            assertEquals(Optional.of("limit.memory"), stop.limit());
            long kept = engine.memoryKept(globals);
            assertTrue(kept > LIMIT && kept < 2 * LIMIT, "" + kept);
        }
        assertEquals(1L, engine.eval("1"));
    }

    @Test
    void afterAStopAScriptCanStillRunAndFreeItsData() throws Exception {
        engine.eval(define("h", "null"));
        for (int i = 0; i < 5; i++) {
            assertStopped("while (true) h = [h];");
        }
        assertEquals(1L, engine.eval(repeat(5000, local("t", "[i]")) + " return 1;"));
        engine.eval("h = null;");
        assertEquals(1L, engine.eval(repeat(10_000, "h = [h];") + " return 1;"));
    }

    @Test
    void aScriptThatGoesOnHoardingIsRefusedUntilTheHostMakesRoom() throws Exception {
        engine.eval(define("h", "null"));
        for (int i = 0; i < 100; i++) {
            failureOf("while (true) h = [h];");
        }
        assertTrue(engine.memoryKept() < 2.1 * LIMIT, "" + engine.memoryKept());
        assertContains("until the host removes some", failureOf("1").reason());
        assertEquals(1, ((List<?>) engine.get("h")).size());
        engine.put("h", null);
        assertEquals(1L, engine.eval("1"));
    }

    @Test
    void modulesAndWaitingCallsCount() throws Exception {
        ScriptLoader loader = name -> new ByteArrayInputStream("return [];".getBytes(UTF_8));
        use(LIMITED.withLoader(loader));
        assertStopped("while (true) " + push("require(\"m\")", "[1]"));

        assumeTrue(lang != Lang.TJS2);
        use(LIMITED);
        engine.put("wait", (NativeFunction) call -> call.await(new CompletableFuture<>()));
        ScriptFunction job =
                (ScriptFunction) engine.eval("return function() { local a = array(10000); wait(); return a }");
        List<CompletableFuture<Object>> calls = Stream.generate(
                        () -> job.callAsync().toCompletableFuture())
                .limit(200)
                .toList();
        long waiting = calls.stream().filter(call -> !call.isDone()).count();
        assertTrue(waiting > 25 && waiting < 100, "" + waiting);
        calls.forEach(call -> call.cancel(false));
        assertTrue(engine.memoryKept() < 10_000);
    }

    @Test
    void tenantsThatShareDataDoNotDisturbEachOthersCounts() throws Exception {
        Object shared = engine.eval(define("d", "[]") + repeat(5000, push("d", "[d]")) + " return d;");
        Threads.onThreads(1, n -> {
            DonguriEngine tenant = lang.newEngine(LIMITED);
            tenant.put("d", shared);
            for (int i = 0; i < 30; i++) {
                assertTrue(tenant.memoryKept() < LIMIT);
                assertSame(shared, tenant.eval(repeat(3000, local("t", "[d[i]]")) + " return d[0][0];"));
            }
        });
    }

    @Test
    void itWorksOnVirtualThreadsWhereAwaitingBlocksToo() throws Exception {
        assumeTrue(Runtime.version().feature() >= 21);
        ExecutorService virtual = (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        CompletableFuture<Object> gate = new CompletableFuture<>();
        engine.put("wait", (NativeFunction) call -> call.await(gate));
        List<Future<Object>> waiting = Stream.generate(() -> virtual.<Object>submit(() -> engine.eval("wait()")))
                .limit(1000)
                .toList();
        gate.complete(1);
        for (Future<Object> call : waiting) {
            assertEquals(1L, call.get());
        }
        for (String growth : List.of("h = [h];", "h = [h, " + text(1500) + "];", "h = [h" + ", 0".repeat(300) + "];")) {
            use(LIMITED);
            virtual.submit(() -> {
                        engine.eval(define("h", "null") + repeat(200_000, local("t", "[i]")));
                        assertStopped("while (true) " + growth);
                        return null;
                    })
                    .get();
        }
    }

    @Test
    void aFailureNamesItsLimit() {
        use(Options.none().with("limit.size", 100).with("limit.depth", 20).with("limit.steps", 1000));
        Map.of(
                        "limit.size",
                        either("array(200)", text(200)),
                        "limit.depth",
                        fn("f", "", "1 + f()") + "f()",
                        "limit.steps",
                        "while (true) {}",
                        "limit.nesting",
                        "(".repeat(300))
                .forEach((limit, script) ->
                        assertEquals(Optional.of(limit), failureOf(script).limit()));
        assertEquals(Optional.empty(), failureOf(raise("as if (limit.time)")).limit());
    }

    @Test
    void whatAScriptMakesOfJavasCounts() throws Exception {
        engine.eval(define("a", "[]") + repeat(1000, push("a", "i")));
        assertEachWeighs(30_000, "Java.to(a, \"Set\")");
        assertEachWeighs(20_000, "Java.to([Java.from(Java.to(a, \"long[]\"))], \"Object[]\")");
        assertEquals(1L, engine.eval(local("s", "Java.to([], \"Set\")") + " s.add(1); s.add(1); return s.size();"));
        assertStopped(local("s", "Java.to([], \"Set\")") + "for (" + local("i", "0") + " ; i++) s.add(i);");
    }

    @Test
    void exceptionsViewsAndWeakReferencesCount() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        engine.put("same", (NativeFunction) call -> call.get(0));
        engine.put("fail", (NativeFunction) call -> {
            throw new IllegalStateException();
        });
        engine.eval(
                "function caught() { try { fail() } catch (e) { return e } }\nfunction watched(t) { t.weakref(); return t }");
        assertEachWeighs(500, "caught()");
        assertEachWeighs(100, "same({})");
        assertEachWeighs(120, "watched({})");
    }

    private void assertEachWeighs(long least, String value) throws DonguriException {
        engine.eval(define("h", "[]"));
        long before = engine.memoryKept();
        engine.eval(repeat(10, push("h", value)));
        long each = (engine.memoryKept() - before) / 10;
        assertTrue(each >= least && each < 3 * least, value + " weighs " + each);
    }
}
