package io.donguri.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import java.util.List;

/** The checks that need a JVM with a heap of 256 MB. All use the default limits. {@link SmallHeapTest} starts it. */
final class SmallHeap {
    private static final List<Case> OVERSIZED = Case.table("""
            3 local a = [], i = 0; while (true) a.append(i++);
            3 local t = {}, i = 0; while (true) t[i] <- i++;
            2 local t = {}, i = 0; while (true) t["key number " + i] <- i++;
            3 local C = class {}, i = 0; while (true) C[i] <- i++;
            32 local s = "どんぐり"; while (true) s += s;
            2 local s = ""; while (true) s += "x";
            32 array(100000000);
            32 blob(1000000000);
            2 function f(n) { return 1 + f(n + 1); } f(0);
            T var a = [], i = 0; for (;;) a.add(i++);
            T for (var d = %[], i = 0; ; i++) d["key number " + i] = i;
            T var s = "どんぐり"; for (;;) s += s;
            T [][100000000] = 1;
            """, "hot");

    /** What stands in «» is repeated 100,000 times, and each script returns 1. */
    private static final List<Case> LARGE = Case.table("""
            3 function f(n) { suspend(n); } local all = []; for (local i = 0; i < 100000; i++) { all.append(newthread(f)); all.top().call(i); } return all[0].getstatus() == "suspended" ? 1 : 0;
            3T return [«#, »0][1];
            3 return {«k# = "v#", »}.k1 == "v1" ? 1 : 0;
            2 function f(x) { return x; } function g() { yield [«f(#), »0][1]; } return resume g();
            3 function f() { suspend({«["k#"] = #, »}.k1); } return newthread(f).call();
            3 return [«{ id = #, name = "n#" }, »0][1].id;
            T return %[«"k#" => #, »"end" => 0].k1;
            T return [«%[id: #, name: "n#"], »0][1].id;
            """, "always");

    private static final List<Case> FILLING = Case.table("""
            3 ::kept <- null; while (true) ::kept = [::kept, array(1000)];
            T global.kept = void; for (;;) kept = [kept, "x".repeat(4000)];
            """, "hot");

    private interface Check {
        void run(Case script) throws Exception;
    }

    private static int failures;

    private SmallHeap() {}

    public static void main(String[] args) {
        check(OVERSIZED, script -> {
            String caught = String.valueOf(script.eval(script.catching()));
            assertTrue(caught.contains("(limit."), caught);
        });
        check(LARGE, script -> assertEquals(1L, script.eval(CapacityTest.expand(script.script(), 100_000))));
        check(FILLING, SmallHeap::assertRunsOutOfMemory);
        System.exit(failures);
    }

    /** No default limit prevents this, and the data is still there when the error is reported. */
    private static void assertRunsOutOfMemory(Case script) throws DonguriException {
        DonguriEngine engine = script.engine(Options.none());
        DonguriException stop = assertThrows(DonguriException.class, () -> engine.eval(script.catching()));
        assertTrue(stop.reason().contains("limit.allocation"), stop.reason());
        engine.put("kept", null);
        Case.assertUsable(engine);
    }

    private static void check(List<Case> scripts, Check check) {
        for (Case script : scripts) {
            long t = System.nanoTime(); //TMP
            try {
                Case.onSmallStack(() -> {
                    check.run(script);
                    return null;
                });
            } catch (Exception e) {
                failures++;
                System.out.println(script + "\n    " + e.getCause());
            }
            System.out.println((System.nanoTime() - t) / 1000000 + " ms " + script); //TMP
        }
    }
}
