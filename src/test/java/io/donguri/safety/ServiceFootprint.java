package io.donguri.safety;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeFunction;
import io.donguri.api.Options;
import io.donguri.api.ScriptFunction;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.DonguriEngineFactory;
import io.donguri.testing.Lang;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** The figures that need a JVM of their own: what is really in the heap, beside what Donguri says. */
final class ServiceFootprint {
    /** Each is what one pass keeps, given {@code i}. */
    private static final List<Case> KEPT = Case.table("""
            3T [i, i * 0.5]
            3 { id = i, name = "名前" + i }
            T %[id: i, name: "名前" + i]
            3T "a rather long line of plain text, as a customer's note might be, number " + i
            3T words[i % 3]
            3 Point(i)
            T new Point(i)
            3 function() { return i }
            3 numbers(i)
            3 newthread(numbers)
            3 blob(100)
            3 regexp("a+(b|c)*" + i)
            T new RegExp("a+(b|c)*" + i)
            T new Date()
            3T JSON.parse(json)
            3 compilestring("return " + i)
            3 compilestring("local a = " + i + "; for (local n = 0; n < 10; n++) { if (n % 2) a += n * 3; else print(a.tostring()) } return a")
            T Scripts.eval("function(a) { for (var n = 0; n < " + i + "; n++) { if (n % 2) a += n * 3; else Debug.message(a); } return a; }")
            """, "hot");

    private ServiceFootprint() {}

    public static void main(String[] args) throws Exception {
        // What the JVM loads as each language's first loop is frozen belongs to no engine, so those two run once
        // before.
        for (int i = -2; i < KEPT.size(); i++) {
            Case kept = KEPT.get(i < 0 ? i + 2 : i);
            DonguriEngine engine = kept.engine(Options.none());
            boolean isTjs2 = engine.getFactory().getNames().contains("tjs2");
            engine.put("json", "{\"id\": 12345, \"tags\": [\"a\", \"b\"], \"price\": 1.5}");
            engine.eval(
                    isTjs2
                            ? "var all = [], words = ['a', 'b', 'c']; class Point { var x, y = 1.5; function Point(n) { x = n; } } function fill(n) { for (var i = 0; i < n; i++) all.add("
                                    + kept.script() + "); }"
                            : "all <- []; words <- [\"a\", \"b\", \"c\"]; class Point { x = 0; y = 1.5; constructor(n) { x = n } } function numbers(n) { yield n } function fill(n) { for (local i = 0; i < n; i++) all.append("
                                    + kept.script() + ") }");
            engine.invokeFunction("fill", 2_000);
            long said = -engine.memoryKept();
            long truth = -heapInUse();
            engine.invokeFunction("fill", kept.script().startsWith("words") ? 500_000 : 20_000);
            said += engine.memoryKept();
            truth += heapInUse();
            if (i >= 0 && (said < 0.7 * truth || said > 1.5 * truth || args.length > 0)) {
                System.out.println(kept + " keeps " + truth + " bytes, and is said to keep " + said);
            }
            // This also keeps it alive until it has been measured.
            engine.close();
        }
        checkIdleEngines();
        checkWaitingCalls();
    }

    private static void checkIdleEngines() throws DonguriException {
        Options options = Options.none().with("modules", "samples").with("limit.memory", 1_000_000);
        for (Lang lang : Lang.values()) {
            DonguriEngineFactory factory = lang.factory();
            List<DonguriEngine> engines = new ArrayList<>();
            long before = heapInUse();
            while (engines.size() < 10_000) {
                engines.add(factory.getScriptEngine(options));
                engines.get(engines.size() - 1).eval("1");
            }
            long each = (heapInUse() - before) / engines.size();
            if (each >= 2000) {
                System.out.println("an idle " + lang + " engine keeps " + each + " bytes");
            }
        }
    }

    private static void checkWaitingCalls() throws Exception {
        DonguriEngine engine = Lang.SQUIRREL.newEngine(Options.none().with("limit.time", 600_000));
        List<CompletableFuture<Integer>> asked = new ArrayList<>();
        engine.put("ask", (NativeFunction) call -> {
            asked.add(new CompletableFuture<>());
            return call.await(asked.get(asked.size() - 1));
        });
        ScriptFunction job =
                (ScriptFunction) engine.eval("function rate() { return 1 + ask() } return @(n) n + rate()");
        int threads = Thread.activeCount();
        List<CompletableFuture<Object>> calls = IntStream.range(0, 100_000)
                .mapToObj(n -> job.callAsync(n).toCompletableFuture())
                .toList();
        if (Thread.activeCount() > threads + 1 || calls.stream().anyMatch(CompletableFuture::isDone)) {
            System.out.println("the calls do not wait without threads");
        }
        asked.forEach(answer -> answer.complete(1));
        if (IntStream.range(0, calls.size()).anyMatch(n -> !calls.get(n).join().equals(n + 2L))) {
            System.out.println("a call has a wrong result");
        }
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
