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

    /** Each hoard makes its pieces with {@code piece()}, so that a stop which comes late shows in their number. */
    private void assertEachStoppedInTime(String freeze, List<String> hoards) throws DonguriException {
        for (String hoard : hoards) {
            use(LIMITED.with("freeze", freeze));
            engine.put("items", Stream.generate(() -> 1).limit(500));
            engine.eval(define("made", "0")
                    + either(
                            "function piece() { if (++::made > 200) throw 0; return array(10000) }",
                            "function piece() { if (++global.made > 200) throw 0; return 'x'.repeat(40000); }"));
            DonguriException stop = assertThrows(DonguriException.class, () -> engine.eval(hoard), hoard);
            assertEquals(Optional.of("limit.memory"), stop.limit(), hoard + ": " + stop.reason());
            long bytes = 40_000 * (Long) engine.get("made");
            assertTrue(bytes > 0.9 * LIMIT && bytes < 2 * LIMIT, hoard + " made " + bytes);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "hot", "always"})
    void aHoardIsStoppedUnderABuiltInThatCallsBack(String freeze) throws Exception {
        assumeTrue(lang != Lang.SQUIRREL2);
        String slots = "local t = {}; for (local i = 0; i < 500; i++) t[i] <- i; ";
        assertEachStoppedInTime(
                freeze,
                either(
                        List.of(
                                "local h = []; array(500).apply(function(x) { h.append(piece()) })",
                                "local h = []; array(500).filter(function(i, x) { h.append(piece()) })",
                                "local h = []; array(500).sort(function(a, b) { h.append(piece()); return 0 })",
                                "local h = []; class C { function _cmp(o) { h.append(piece()); return 0 } } array(500).map(@(x) C()).sort()",
                                "array(500).apply(@(x) piece())",
                                "array(500).map(@(x) piece())",
                                "array(500).map(function(x, i = 0) { local p = piece(); return p })",
                                "array(500).reduce(@(all, x) [all, piece()])",
                                "array(500).map(@(x) []).filter(function(i, x) { x.append(piece()) })",
                                "array(500).map(@(x) []).sort(function(a, b) { a.append(piece()); return 0 })",
                                "newthread(@() array(500).map(@(x) piece())).call()",
                                "local h = []; items.forEach(function(x) { h.append(piece()) })",
                                "local h = [], t = newthread(function() { while (true) suspend() }); t.call(); while (true) { h.append(piece()); t.wakeup() }",
                                "function f() { local a = piece(); newthread(f).call(); return a } f()",
                                slots + "t.map(@(k, v) piece())",
                                slots + "local h = []; t.filter(function(k, v) { h.append(piece()) })"),
                        List.of(
                                "(function() { var a = [], h = []; a.count = 500; a.sort(function(x, y) { add(global.piece()); } incontextof h); })();",
                                "function lists() { var a = []; while (a.count < 500) a.add([]); return a; } lists().sort(function(x, y) { x.add(piece()); });",
                                "(function() { var h = []; items.forEach(function(x) { add(global.piece()); } incontextof h); })();",
                                "'a'.repeat(500).replace(/a/g, function(m) { add(global.piece()); return ''; } incontextof []);")));
        if (lang != Lang.TJS2) {
            assertStopped("array(500, 10000).map(array)");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "hot", "always"})
    void aHoardIsStoppedInARecursion(String freeze) throws Exception {
        String kept = local("a", "piece()");
        assertEachStoppedInTime(
                freeze,
                List.of(
                        function("f", "", local("a", "[]") + repeat(10, push("a", "piece()")) + " f(); return a;")
                                + "f();",
                        function("f", "", kept + " f(); return a;") + "f();",
                        function("f", "", kept + " f();") + "f();",
                        function("f", "a", "f(piece()); return a;") + "f(0);",
                        function("f", "", kept + " g(); return a;") + function("g", "", "f();") + "f();",
                        function("f", "p, q, r, s, t", kept + " f(p, q, r, s, t); return a;") + "f(1, 2, 3, 4, 5);",
                        function("f", "", repeat(2, "if (i == 1) f();" + kept)) + "f();",
                        function("f", "", kept + " try { f(); } catch (e) { throw e; } return a;") + "f();",
                        either(
                                "function f() { ({ p = ::piece(), f = ::f }).f(); return 0 } f()",
                                "function f() { (global.f incontextof [global.piece()])(); return 0; } f();"),
                        either(
                                "class C { constructor() { local a = ::piece(); ::C() } } C()",
                                "class C { function C() { var a = global.piece(); new global.C(); } } new C();")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "hot", "always"})
    void whatCallersAndCallbacksHaveLetGoDoesNotCount(String freeze) throws Exception {
        use(LIMITED.with("freeze", freeze));
        String body = local("a", text(200_000)) + " a = n; if (n > 0) f(n - 1" + "%s); return 1;";
        engine.eval(function("f", "n", body.formatted("")));
        assertEquals(1L, engine.eval(repeat(20, "f(40);") + " return 1;"));
        engine.eval(function("f", "n, p, q, r, s", body.formatted(", p, q, r, s")));
        assertEquals(1L, engine.eval(repeat(20, "f(40, 1, 2, 3, 4);") + " return 1;"));
        assumeTrue(lang == Lang.SQUIRREL);
        assertEquals(500L, engine.eval("array(500).map(@(x) array(10000).len()).len()"));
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
    void aFrozenLoopLeavesNoStaleNumberInItsFrame() throws Exception {
        assumeTrue(lang == Lang.SQUIRREL);
        assertEquals(0L, engine.eval("""
                stale <- 0
                function look(n) {
                    if (n < 200000) return
                    local locals = getroottable()["getstack" + "infos"](2).locals
                    if ("i" in locals && locals.i != n) stale++
                }
                for (local i = 0; i < 202000; i++) look(i)
                return stale
                """));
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
