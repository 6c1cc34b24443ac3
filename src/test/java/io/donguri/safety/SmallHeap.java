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
            2 local t = {}, i = 0; while (true) t["key number " + i] <- i++;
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
            3 return [«{ id = #, name = "n#", price = 1.5 }, »0][1].id;
            T return [«%[id: #, name: "n#", price: 1.5], »0][1].id;
            2 function f(x) { return x; } function g() { yield [«f(#), »0][1]; } return resume g();
            T return %[«"k#" => #, »"end" => 0].k1;
            """, "always");

    /** With 9,066 entries these have 1.5 MB in 45,000 lines, like the largest real script that we know of. */
    private static final List<Case> DATA_FILES = Case.table("""
            3 return {«"item.#": {¶"name": "the name of item number #", "kind": 1,¶"place": [#, -1.5, 2.5, 0],¶"text": "a line of text that says what this item is good for, and when"¶},¶»}["item.1"].kind;
            T return %[«"item.#" => %[¶name: "the name of item number #", kind: 1,¶place: [#, -1.5, 2.5, 0],¶text: "a line of text that says what this item is good for, and when"¶],¶»]["item.1"].kind;
            """, "hot");

    private static final List<Case> TOO_LONG =
            Case.table("3T «{}{}{}{}{}{}{}{}{}{}{}{}{}»\n3T 1« + 1 + 1 + 1 + 1 + 1»", "hot");

    private static final List<Case> FILLING = Case.table("""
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
        check(DATA_FILES, script -> {
            String text = CapacityTest.expand(script.script(), 9_066).replace('¶', '\n');
            assertTrue(text.length() > 1_500_000, text.length() + " characters");
            assertEquals(1L, script.eval(text));
        });
        check(TOO_LONG, script -> {
            String text = CapacityTest.expand(script.script(), 100_000);
            String reason = assertThrows(DonguriException.class, () -> script.eval(text))
                    .reason();
            assertTrue(reason.contains("too long to parse in this heap"), reason);
        });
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
            try {
                Case.onSmallStack(() -> {
                    check.run(script);
                    return null;
                });
            } catch (Exception e) {
                failures++;
                System.out.println(script + "\n    " + e.getCause());
            }
        }
    }
}
