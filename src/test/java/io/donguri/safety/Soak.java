package io.donguri.safety;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.script.Bindings;
import javax.script.ScriptException;
import javax.script.SimpleBindings;

/**
 * Uses the engines as a busy server does, and shows whether memory stays level: a million evals with fresh Bindings and
 * 100,000 different scripts, on 8 threads that share the engines. Every result is checked.
 */
public final class Soak implements AutoCloseable {
    private static final int THREADS = 8;
    private static final int ROUNDS = 10;
    private static final int SCRIPTS_PER_ROUND = 10_000;
    private static final int EVALS_PER_SCRIPT = 10;
    private static final int FROZEN_EVERY = 20;
    private static final double MEGABYTE = 1 << 20;

    /** The caches of scripts and of shapes are bounded, and may be at any fill when a round ends. */
    private static final double MOST_GROWTH_MB = 8;

    private final List<DonguriEngine> usual = enginesWith("hot");
    private final List<DonguriEngine> freezing = enginesWith("always");
    private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);

    public static void main(String[] args) throws Exception {
        double[] heap = new double[ROUNDS];
        double[] metaspace = new double[ROUNDS];
        try (Soak soak = new Soak()) {
            for (int round = 0; round < ROUNDS; round++) {
                soak.run(round * SCRIPTS_PER_ROUND, SCRIPTS_PER_ROUND);
                System.gc();
                heap[round] =
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / MEGABYTE;
                metaspace[round] = metaspaceUsed() / MEGABYTE;
                System.out.printf(
                        "round %2d: heap %5.1f MB, metaspace %5.1f MB, %d classes unloaded%n",
                        round + 1,
                        heap[round],
                        metaspace[round],
                        ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount());
            }
        }
        if (Math.max(heap[ROUNDS - 1] - heap[0], metaspace[ROUNDS - 1] - metaspace[0]) > MOST_GROWTH_MB) {
            throw new AssertionError("memory is not level");
        }
    }

    /** Runs the scripts with these numbers, and returns how many evals that took. */
    int run(int first, int count) throws Exception {
        List<Callable<Integer>> jobs = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int number = first + i;
            jobs.add(() -> serve(number));
        }
        int evals = 0;
        for (Future<Integer> job : pool.invokeAll(jobs)) {
            evals += job.get();
        }
        return evals;
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }

    /** One script that was never seen before, with names of its own, and then the rule that all requests share. */
    private int serve(int number) throws ScriptException {
        int lang = number % Lang.values().length;
        boolean isTjs2 = List.of(Lang.values()).get(lang) == Lang.TJS2;
        String unique = isTjs2
                ? "function f#(n) { var t = %[k#: #]; for (var i = 0; i < 3; i++) t.k# += n; return t.k#; } f#(x)"
                : "function f#(n) { local t = {k# = #}; for (local i = 0; i < 3; i++) t.k# += n; return t.k#; } f#(x)";
        DonguriEngine engine = (number % FROZEN_EVERY == 0 ? freezing : usual).get(lang);
        expect(engine, unique.replace("#", Integer.toString(number)), number, 4L * number);
        for (int i = 0; i < EVALS_PER_SCRIPT; i++) {
            expect(engine, "function twice(n) { return [n, n * 2][1]; } twice(x)", number + i, 2L * (number + i));
        }
        return 1 + EVALS_PER_SCRIPT;
    }

    private static void expect(DonguriEngine engine, String script, int x, long expected) throws ScriptException {
        Bindings fresh = x % 2 == 0 ? engine.createBindings() : new SimpleBindings();
        fresh.put("x", x);
        Object result = engine.eval(script, fresh);
        if (!Long.valueOf(expected).equals(result)) {
            throw new AssertionError(script + " gave " + result + " for x = " + x);
        }
    }

    private static List<DonguriEngine> enginesWith(String freeze) {
        List<DonguriEngine> engines = new ArrayList<>();
        for (Lang lang : Lang.values()) {
            engines.add(lang.newEngine(Options.none().with("freeze", freeze)));
        }
        return engines;
    }

    private static long metaspaceUsed() {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getName().equals("Metaspace")) {
                return pool.getUsage().getUsed();
            }
        }
        throw new IllegalStateException("this JVM has no metaspace");
    }
}
