package io.donguri.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.runtime.MemoryReserve;
import io.donguri.testing.Lang;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Time, steps, allocation and an interrupt stop any script, and it cannot catch that. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StopTest {
    private static final int MILLIS = 5;
    private static final String SPIN = "function spin() { while (true) { try { while (true) {} } catch (e) {} } } ";

    static List<Case> endless() {
        return Case.table("""
                32T spin();
                32T do { continue; } while (true);
                32T for (;;) { switch (1) { case 1: continue; } }
                32T function f() { try { f(); } catch (e) { f(); } } f();
                32T function f(n) { if (n) { f(n - 1); f(n - 1); } } f(90);
                32T [2, 1].sort(function(a, b) { spin(); });
                32T swallow(function(x) { spin(); });
                32  local a = [1]; foreach (x in a) { a.append(x); }
                3   function f(n) { return f(n + 1); } f(0);
                32  function g() { while (true) yield 1; } foreach (x in g()) {}
                32  function g() { yield 1; spin(); } foreach (x in g()) {}
                32  newthread(spin).call();
                32  local t = newthread(function() { suspend(); spin(); }); t.call(); t.wakeup();
                3   local t = newthread(function() { try { suspend(); } catch (e) { spin(); } }); t.call(); t.wakeupthrow(1, false);
                32  spin.pcall(this);
                32  class A { function _get(k) { ::spin(); } } A().absent;
                32  class A { function _tostring() { ::spin(); } } print(A());
                32  class A { function _cmp(o) { ::spin(); } } [A(), A()].sort();
                32  class A { function _nexti(i) { return 0; } function _get(i) { return 0; } } foreach (x in A()) {}
                32  seterrorhandler(function(e) { ::spin(); }); local t = newthread(function() { suspend(); throw 1; }); t.call(); t.wakeup();
                32  setdebughook(function(a, b, c, d) { ::setdebughook(null); ::spin(); }); (function() {})();
                32  compilestring("spin()")();
                32  regexp("((((a+)+)+)+b)+c").search(text);
                3   [1].map(@(x) spin());
                3   ({a = 1}).filter(@(k, v) ::spin());
                3   local t = {}; while (true) t = {}.setdelegate(t);
                3   local C = class {}; while (true) { C = class extends C {}; C(); }
                2   local t = {}; while (true) t = delegate t : {};
                T   property p { getter { spin(); } } p;
                T   class A { function finalize { global.spin(); } } invalidate new A();
                T   class A { function missing(s, n, v) { global.spin(); } } var a = new A(); Scripts.setCallMissing(a); a.absent;
                T   "spin()"!;
                T   "a".replace(/a/, spin);
                T   class A {} var a = new A(); for (;;) { (A incontextof a)(); Scripts.getClassNames(a); }
                """);
    }

    static List<Case> growing() {
        return Case.table("""
                32 local a = null; while (true) a = [a];
                32 local a = []; while (true) a.append(array(100000));
                32 local a = []; while (true) a.append(text + a.len());
                32 ::a <- []; newthread(function() { while (true) ::a.append({}); }).call();
                T  var a; for (;;) a = [a];
                T  var a = []; for (;;) a.add(text + a.count);
                """);
    }

    @ParameterizedTest
    @MethodSource("endless")
    void nothingRunsOnAfterAStop(Case endless) throws DonguriException {
        assertStopped(endless, Options.none().with("limit.steps", 5_000), "limit.steps");
        assertStopped(endless, Options.none().with("limit.time", MILLIS), "limit.time");
        CompletableFuture.delayedExecutor(MILLIS, TimeUnit.MILLISECONDS).execute(Thread.currentThread()::interrupt);
        assertStopped(endless, Options.none(), "interrupted");
    }

    static List<Case> endlessReports() {
        return Case.table("""
                32 seterrorhandler(function(e) { ::spin(); }); throw 1;
                32 seterrorhandler(function(e) { ::spin(); }); absent();
                32 class A { function _tostring() { ::spin(); } } throw A();
                T  class E { property message { getter { global.spin(); } } } throw new E();
                """);
    }

    @ParameterizedTest
    @MethodSource("endlessReports")
    void aStopWhileAnErrorIsReportedIsStillAStop(Case endless) throws DonguriException {
        DonguriEngine engine = endless.engine(Options.none().with("limit.steps", 5_000));
        DonguriException stop = assertThrows(DonguriException.class, () -> engine.eval(SPIN + endless.script()));
        assertEquals(DonguriException.Kind.STOPPED, stop.kind());
        assertTrue(stop.reason().contains("limit.steps"), stop.reason());
        assertEquals(DonguriException.Kind.RUNTIME, ((DonguriException) stop.getSuppressed()[0]).kind());
        assertEquals(1L, engine.eval("1"));
    }

    @ParameterizedTest
    @MethodSource("growing")
    void limitAllocationStopsGrowthBySmallValues(Case growing) throws DonguriException {
        assertStopped(growing, Options.none().with("limit.allocation", 10_000_000), "limit.allocation");
    }

    @ParameterizedTest
    @EnumSource
    void theMemoryReserveIsNotChargedToAScript(Lang lang) {
        Options options = Options.none().with("freeze", "never").with("limit.steps", 1_000);
        assertStop("limit.steps", () -> lang.newEngine(options).eval("for (;;) {}"));
        MemoryReserve.release();
        assertStop(
                "limit.steps",
                () -> lang.newEngine(options.with("limit.allocation", 500_000)).eval("for (;;) {}"));
    }

    @ParameterizedTest
    @EnumSource
    void parsingCanBeStopped(Lang lang) {
        String text = "x = x + 1;\n".repeat(100_000);
        assertStop(
                "limit.time",
                () -> lang.newEngine(Options.none().with("limit.time", 1)).compile(text));
        assertStop(
                "limit.allocation",
                () -> lang.newEngine(Options.none().with("limit.allocation", 1_000_000))
                        .compile(text));
        Thread.currentThread().interrupt();
        assertStop("interrupted", () -> lang.newEngine().compile(text));
    }

    private static void assertStopped(Case endless, Options options, String cause) throws DonguriException {
        DonguriEngine engine = endless.engine(options);
        engine.put("text", "a".repeat(100_000));
        engine.put("swallow", new Swallower());
        assertStop(cause, () -> engine.eval(SPIN + endless.catching()));
        assertEquals(1L, engine.eval("1"));
    }

    private static void assertStop(String cause, Executable script) {
        DonguriException stop = assertThrows(DonguriException.class, script);
        assertTrue(stop.reason().contains(cause), stop.reason());
        assertEquals(DonguriException.Kind.STOPPED, stop.kind());
        assertEquals(cause.equals("interrupted"), Thread.interrupted(), "the interrupt flag");
    }

    /** A host function that hides the failure of its callback. */
    public static final class Swallower implements Consumer<Consumer<Object>> {
        @Override
        public void accept(Consumer<Object> callback) {
            assertThrows(RuntimeException.class, () -> callback.accept(1));
        }
    }
}
