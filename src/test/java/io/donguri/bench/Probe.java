package io.donguri.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.SimpleBindings;

/** Runs in a fresh JVM, takes one kind of measurement of one engine, and prints it as samples. */
public final class Probe {
    /** Starts each line that carries a sample. */
    static final String MARK = "@sample ";

    /** In a script, stands for a number that differs each time, so that no cache can answer. */
    static final String NUMBER = "NUMBER";

    static final int JAVA_CALLS = 10_000;

    private static final int BATCHES = 20;
    private static final int IDLE_ENGINES = 50;
    private static final int BETWEEN_CLOCK_READS = 20_000;

    private final String name;
    private final String script;

    private interface Operation {
        void perform(int index) throws Exception;
    }

    /** What a script calls in Java. */
    public static final class Counter {
        public int next(int n) {
            return n + 1;
        }
    }

    private Probe(String name, String script) {
        this.name = name;
        this.script = script;
    }

    /** Arguments: the engine's name, the kind of measurement, a script or its file, and last the time to take. */
    public static void main(String[] args) throws Exception {
        // No lambda or string concatenation may come before the cold probe: it would warm up the JDK.
        Probe probe = new Probe(args[0], args[2]);
        long millis = args.length > 3 ? Long.parseLong(args[args.length - 1]) : 0;
        switch (args[1]) {
            case "cold" -> probe.cold();
            case "program" -> probe.program(probe.newEngine(), args[3], Integer.parseInt(args[4]), millis);
            case "search" -> probe.program(SearchHost.newEngine(probe.name), "", Integer.parseInt(args[3]), millis);
            case "create" -> probe.create(millis);
            case "rule" -> probe.rule(millis);
            case "invoke" -> probe.invoke(millis);
            case "memory" -> probe.memory();
            case "java" -> probe.javaCalls(millis);
            case "threads" -> probe.threads(millis);
            case "compile" -> probe.process(millis, false);
            case "evaluate" -> probe.process(millis, true);
            default -> throw new IllegalArgumentException(args[1]);
        }
        System.exit(0);
    }

    private void cold() throws Exception {
        long start = System.nanoTime();
        Object result = newEngine().eval(script);
        long elapsed = System.nanoTime() - start;
        expect(2, result);
        report(elapsed / 1e6, result);
    }

    private void program(ScriptEngine engine, String call, int minCalls, long millis) throws Exception {
        engine.eval(Files.readString(Path.of(script)));
        long deadline = System.nanoTime() + millis * 1_000_000;
        for (int calls = 0; calls < minCalls || System.nanoTime() < deadline; calls++) {
            long start = System.nanoTime();
            Object result = engine instanceof Invocable invocable ? invocable.invokeFunction("run") : engine.eval(call);
            report((System.nanoTime() - start) / 1e6, result);
        }
    }

    private void create(long millis) throws Exception {
        ScriptEngineManager manager = new ScriptEngineManager();
        repeat(millis, 1e3, n -> expect(1 + n, manager.getEngineByName(name).eval(script.replace(NUMBER, "" + n))));
    }

    private void rule(long millis) throws Exception {
        CompiledScript compiled = ((Compilable) newEngine()).compile(script);
        repeat(millis, 1e3, index -> {
            int qty = index % 16;
            Bindings bindings = new SimpleBindings();
            bindings.put("price", 12);
            bindings.put("qty", qty);
            expect(12 * qty > 100 ? 1 : 0, compiled.eval(bindings));
        });
    }

    private void invoke(long millis) throws Exception {
        ScriptEngine engine = newEngine();
        if (!(engine instanceof Invocable invocable)) {
            report(Double.NaN, "not Invocable");
            return;
        }
        engine.eval(script);
        repeatUntilLevel(millis, index -> expect(index + 7, invocable.invokeFunction("add", index, 7)));
    }

    private void javaCalls(long millis) throws Exception {
        ScriptEngine engine = newEngine();
        engine.put("polyglot.js.allowHostAccess", true); // GraalJS takes its options this way.
        engine.put("host", new Counter());
        engine.eval(script);
        Callable<Object> run = engine instanceof Invocable invocable
                ? () -> invocable.invokeFunction("run")
                : () -> engine.eval("return run()");
        repeat(millis, JAVA_CALLS, index -> expect(JAVA_CALLS, run.call()));
    }

    /** One compiled script on one thread and then on two, each with Bindings of its own. */
    private void threads(long millis) throws Exception {
        ScriptEngine engine = newEngine();
        // GraalJS refuses a second thread, and LuaJ never returns.
        if (name.equals("graal.js") || name.equals("luaj")) {
            report(Double.NaN, "one thread only");
            return;
        }
        CompiledScript compiled = ((Compilable) engine).compile(script);
        Callable<Long> worker = () -> {
            Bindings own = engine.createBindings();
            own.put("qty", 1);
            long runs = 0;
            for (long end = System.nanoTime() + millis * 1_000_000 / BATCHES; System.nanoTime() < end; runs++) {
                expect(499_501, compiled.eval(own));
            }
            return runs;
        };
        ExecutorService pool = Executors.newFixedThreadPool(2);
        for (int batch = 0; batch < BATCHES; batch++) {
            double one = pool.submit(worker).get();
            double two = 0;
            for (Future<Long> runs : pool.invokeAll(Collections.nCopies(2, worker))) {
                two += runs.get();
            }
            report(two / one, "-");
        }
    }

    /** Compiles or evaluates the file again and again, as new text. A sample's checksum is the bytes allocated. */
    private void process(long millis, boolean evaluate) throws Exception {
        String text = Files.readString(Path.of(script));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long deadline = System.nanoTime() + millis * 1_000_000;
        for (int round = 0; round < 4 || System.nanoTime() < deadline; round++) {
            String unseen = text + "\n// " + round;
            long bytes = threads.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            CompiledScript compiled = ((Compilable) newEngine()).compile(unseen);
            if (evaluate) {
                compiled.eval();
            }
            report((System.nanoTime() - start) / 1e6, threads.getCurrentThreadAllocatedBytes() - bytes);
        }
    }

    private void memory() throws Exception {
        ScriptEngineManager manager = new ScriptEngineManager();
        List<ScriptEngine> engines = new ArrayList<>();
        long before = 0;
        for (int i = 0; i < IDLE_ENGINES + 2; i++) {
            engines.add(manager.getEngineByName(name));
            expect(2, engines.get(i).eval(script));
            if (i == 1) {
                before = usedHeap(); // The first two pay for everything that engines share.
            }
        }
        try {
            report((usedHeap() - before) / 1024.0 / IDLE_ENGINES, "-");
        } finally {
            Reference.reachabilityFence(engines);
        }
    }

    /** Reports the time per operation, in the given unit, for batches that fill about {@code millis} in all. */
    private static void repeat(long millis, double unitNanos, Operation operation) throws Exception {
        long batchNanos = millis * 1_000_000 / BATCHES;
        int size = 1;
        int index = 0;
        for (int batch = 0; batch < BATCHES; batch++) {
            long start = System.nanoTime();
            int first = index;
            long elapsed;
            do {
                for (int i = 0; i < size; i++) {
                    operation.perform(index++);
                }
                elapsed = System.nanoTime() - start;
            } while (elapsed < batchNanos);
            report(elapsed / unitNanos / (index - first), "-");
            size = (index - first) / 16 + 1; // Keeps clock reads rare.
        }
    }

    /**
     * Reports nanoseconds of this thread's CPU time per operation, once no batch has been clearly the fastest for
     * {@code millis}. On a crowded machine, HotSpot's best code may come seconds late.
     */
    private static void repeatUntilLevel(long millis, Operation operation) throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<Double> level = new ArrayList<>();
        double best = Double.MAX_VALUE;
        while (level.size() < BATCHES) {
            long start = threads.getCurrentThreadCpuTime();
            long count = 0;
            long elapsed;
            do {
                perform(operation);
                count += BETWEEN_CLOCK_READS;
                elapsed = threads.getCurrentThreadCpuTime() - start;
            } while (elapsed < millis * 1_000_000 / BATCHES);
            double nanos = (double) elapsed / count;
            if (nanos < 0.95 * best) {
                best = nanos;
                level.clear();
            }
            level.add(nanos);
        }
        for (double nanos : level) {
            report(nanos, "-");
        }
    }

    private static void perform(Operation operation) throws Exception {
        for (int index = 0; index < BETWEEN_CLOCK_READS; index++) {
            operation.perform(index);
        }
    }

    private static long usedHeap() throws InterruptedException {
        for (int i = 0; i < 4; i++) {
            Thread.sleep(50);
            System.gc();
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private ScriptEngine newEngine() {
        return new ScriptEngineManager().getEngineByName(name);
    }

    /** True and false count as 1 and 0: TJS2 has no booleans, and LuaJ returns a type of its own. */
    private static void expect(int expected, Object result) {
        boolean matches = result instanceof Number number
                ? number.doubleValue() == expected
                : String.valueOf(result).equals(expected == 1 ? "true" : expected == 0 ? "false" : null);
        if (!matches) {
            throw new IllegalStateException("expected " + expected + " but got " + result);
        }
    }

    private static void report(double value, Object result) {
        Object checksum = result instanceof Number number && Double.isFinite(number.doubleValue())
                ? new BigDecimal(number.doubleValue()).toPlainString()
                : result;
        System.out.println(MARK + value + " " + checksum);
    }
}
