package io.donguri.safety;

import static io.donguri.safety.Case.onSmallStack;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Endless recursion and data that bites its own tail give errors that a script can catch, on 1 MB of stack. */
@Timeout(60)
class RunawayTest {
    static List<Case> recursing() {
        String heavy = "[".repeat(60) + "f()" + "]".repeat(60);
        return Case.table("""
                32T function f() { return 1 + f(); } f();
                3T  function f() { return HEAVY; } f();
                32  class A { constructor() { ::A(); } } A();
                32  function f() { return 1 + f(); } newthread(f).call();
                3   function g() { foreach (x in g()) yield x; } resume g();
                32  function g() { yield 1 + resume g(); } resume g();
                T   class A { function A { new global.A(); } } new A();
                """.replace("HEAVY", heavy));
    }

    static List<Case> reentering() {
        return Case.table("""
                32T function f() { return viaJava(f); } f();
                32  function f() { f.acall([this]); } f();
                32  function f() { newthread(f).call(); } f();
                32  function f() { compilestring("f()").pcall(this); } f();
                32T function f(a, b) { [1, 2].sort(f); } f(1, 2);
                3   function f(x) { [1].map(::f); } f(1);
                3   class A { function _get(k) { return this.absent; } } A().x;
                3   class A { function _set(k, v) { this.absent = v; } } A().x = 1;
                3   class A { function _tostring() { return "" + this; } } print(A());
                3   class A { function _add(o) { return this + o; } } A() + 1;
                3   class A { function _cloned(o) { clone this; } } clone A();
                3   local t = {}; t.setdelegate({ _call = t }); t();
                3   local t = {}.setdelegate({ function _newslot(k, v) { this[k] <- v; } }); t.x <- 1;
                T   function f(m) { return "a".replace(/a/, f); } f();
                T   function f() { Scripts.eval("f()"); } f();
                """);
    }

    static List<Case> growingTables() {
        return Case.table("""
                32 local t = {}, i = 0; while (true) t[i] <- i++;
                32 local C = class {}, i = 0; while (true) C[i] <- i++;
                3  local C = class {}, i = 0; while (true) C.rawset(i++, print);
                T  for (var d = %[], i = 0; ; i++) (Dictionary.assign incontextof d)(["k" + i, i], false);
                """);
    }

    /** Each returns 1. */
    static List<Case> surviving() {
        return Case.table("""
                3   ::a <- [3, 2, 1, 0]; a.map(function(x) { ::a.clear(); }); return 1;
                3   ::a <- [3, 2, 1, 0]; a.apply(function(x) { ::a.resize(1); }); return a.len();
                3   ::a <- [3, 2, 1, 0]; a.filter(function(i, x) { ::a.clear(); }); return 1;
                3   ::a <- [3, 2, 1, 0]; return a.reduce(function(x, y) { ::a.clear(); return 1; });
                3   ::t <- {a = 1, b = 2, c = 3}; return t.map(function(k, v) { ::t.clear(); }).len();
                32  ::a <- [3, 2, 1, 0]; try { a.sort(function(x, y) { ::a.clear(); return 1; }); } catch (e) { return 1; }
                32  local a = [3, 2, 1, 0], n = 0; foreach (x in a) { a.clear(); n++; } return n;
                32  local t = {a = 1, b = 2, c = 3}, n = 0; foreach (x in t) { t.clear(); n++; } return n;
                32  local t = {}; t.t <- [t]; print(t); print(clone t); return 1;
                32  local t = {}; for (local x = 0; x < 500; x++) for (local y = 0; y < 500; y++) t[x << 32 | y] <- 1; return 1;
                3   local top = {x = 1}, t = top; for (local i = 0; i < 100000; i++) { t.setdelegate({x = 1}); delete t.x; t = t.getdelegate(); } try { top.absent; } catch (e) { return top.x; }
                3   local A = class { x = 1 }, C = A; for (local i = 0; i < 100000; i++) { C = class extends C {}; C(); } return C() instanceof A ? C().x : 0;
                T   var a = []; a.count = 40; a.sort(function(x, y) { global.a.clear(); return true; }); return 1;
                T   var d = %[]; d.d = [d]; Debug.message(d); var e = %[]; (Dictionary.assignStruct incontextof e)(d); return e.d.count;
                T   class A {} var a = new A(); for (var i = 0; i < 100000; i++) (A incontextof a)(); return Scripts.getClassNames(a).count - 100000;
                """);
    }

    static List<Case> tangled() {
        return Case.table("""
                32 local a = []; a.append(a); a.append({a = a}); return a;
                32 local a = []; for (local i = 0; i < 100000; i++) a = [a]; return a;
                32 local a = []; for (local i = 0; i < 100; i++) a = [a, a]; return a;
                T  var a = []; a.add(a); a.add(%[a: a]); return a;
                T  var a = []; for (var i = 0; i < 100000; i++) a = [a]; return a;
                T  var a = []; for (var i = 0; i < 100; i++) a = [a, a]; return a;
                """, "hot");
    }

    @ParameterizedTest
    @MethodSource("recursing")
    void recursionNamesLimitDepth(Case runaway) throws Exception {
        assertContains("limit.depth", onSmallStack(() -> runaway.eval(runaway.catching())));
    }

    @ParameterizedTest
    @MethodSource("reentering")
    void reentryNamesALimitThatTheHostSet(Case runaway) throws Exception {
        DonguriEngine engine = withJava(runaway, Options.none().with("limit.reentry", 20));
        assertContains("(limit.", onSmallStack(() -> engine.eval(runaway.catching())));
    }

    @ParameterizedTest
    @MethodSource("reentering")
    void uncaughtReentryNamesALimit(Case runaway) throws Exception {
        DonguriEngine engine = withJava(runaway, Options.none());
        DonguriException failure = (DonguriException)
                onSmallStack(() -> assertThrows(DonguriException.class, () -> engine.eval(runaway.script())));
        assertContains("(limit.", failure.reason());
        assertEquals(DonguriException.Kind.RUNTIME, failure.kind());
        assertNull(failure.getCause());
        Case.assertUsable(engine);
    }

    @ParameterizedTest
    @MethodSource("growingTables")
    void everyKindOfTableObeysLimitSize(Case growing) throws Exception {
        assertContains(
                "limit.size",
                growing.engine(Options.none().with("limit.size", 1_000)).eval(growing.catching()));
    }

    @ParameterizedTest
    @MethodSource("surviving")
    void awkwardDataDoesNoHarm(Case awkward) throws Exception {
        assertEquals(1L, onSmallStack(awkward::eval));
    }

    @ParameterizedTest
    @MethodSource("tangled")
    void javaCanPrintAnyData(Case tangled) throws Exception {
        Object view = tangled.eval();
        assertContains("...", onSmallStack(view::toString));
    }

    private static DonguriEngine withJava(Case runaway, Options options) {
        DonguriEngine engine = runaway.engine(options);
        engine.put("viaJava", new Caller());
        return engine;
    }

    private static void assertContains(String part, Object text) {
        assertTrue(String.valueOf(text).contains(part), () -> "expected '" + part + "' in: " + text);
    }

    public static final class Caller implements Function<Supplier<Object>, Object> {
        @Override
        public Object apply(Supplier<Object> callback) {
            return callback.get();
        }
    }
}
