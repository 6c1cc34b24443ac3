package io.donguri.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Far into a long text, the parser drops the elements of lists and reads them again later. That changes nothing. */
class LongTextTest {
    private static final String PADDING = "{}".repeat(20_000) + "\n";

    /** Each gives 7. What stands in «» is repeated, to make an element too long to drop. */
    static List<Case> scripts() {
        return Case.table("""
                32T 3 + 4
                32T { 1; if (true) { 2; 7; } ; }
                32  local t = { a = [1, [2, { b = 7 }]], function f() { return a[1][1].b; } }; t.f()
                32  class A { n = 3; static m = 4; function f() { local k = n; return k + m; } } A().f()
                3   function f() { local n = 0; local add = @(k) n += k; add(3); add(4); return n; } f()
                3   local n = 0; function f() { n += 7; } f(); n
                32  function f() { local n = 0; «n = [#, 7][1]; »return n; } f()
                T   function f() { var n = 0; «n = [#, 7][1]; »return n; } f()
                T   var d = %[a: [1, , %["b" => 7]]]; d.a[2].b
                T   ((const) %["a", (const) [1, -2, (const) %["b", 7]]]).a[2].b
                T   var n = 0; switch (2) { case 1: n = 9; case 2: n += 3; default: n += 4; } n
                T   class A { var n = 7; property p { getter { return n; } } } (new A()).p
                """, "hot");
    }

    /** Each has a fault on its first line that only lowering finds, or only running. */
    static List<Case> faults() {
        return Case.table("""
                32T { [1, 2, 3 = 4]; }
                32T { { break; } missing(); }
                32T { [1, [missing()]]; }
                """, "hot");
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void givesTheSameResult(Case script) throws DonguriException {
        String text = CapacityTest.expand(script.script(), 1_000);
        assertEquals(7L, script.eval(text));
        assertEquals(7L, script.eval(PADDING + text));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void reportsTheSameFault(Case script) {
        DonguriException early = assertThrows(DonguriException.class, () -> script.eval("\n" + script.script()));
        DonguriException late = assertThrows(DonguriException.class, () -> script.eval(PADDING + script.script()));
        assertEquals(early.getMessage(), late.getMessage());
    }
}
