package io.donguri.contract;

import static io.donguri.testing.Threads.daemon;
import static io.donguri.testing.Threads.onThreads;
import static io.donguri.testing.Threads.start;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.testing.Threads;
import java.io.StringWriter;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import javax.script.Bindings;
import javax.script.CompiledScript;
import org.junit.jupiter.api.Test;

/** One engine on many threads. */
class ThreadingContractTest extends ContractFixture {
    @Test
    void threadsShareACompiledScript() throws Exception {
        CompiledScript c = engine.compile(
                lines(define("total", "0"), fn("step", "", "n"), repeat(200, "total = total + step();"), "total"));
        onThreads(25, n -> assertValue(200 * n, c.eval(bindings("n", n))));
    }

    @Test
    void threadsEvaluateWithTheirOwnBindings() throws Exception {
        onThreads(25, n -> assertValue(n + n, engine.eval("n + " + n, bindings("n", n))));
    }

    @Test
    void threadsInvokeOneFunction() throws Exception {
        // A singleton bean or a shared view engine.
        engine.eval(function("work", "n", lines(local("t", "0"), repeat(200, "t = t + n;"), "return t;")));
        onThreads(100, n -> assertValue(200 * n, engine.invokeFunction("work", n)));
    }

    @Test
    void concurrentDefinitionsAreNotLost() throws Exception {
        // Concurrent definitions in the default ENGINE_SCOPE are not lost.
        onThreads(10, n -> {
            StringBuilder script = new StringBuilder();
            for (int k = 0; k < 50; k++) {
                script.append(define("v" + n + "_" + k, "" + n)).append('\n');
            }
            engine.eval(script.toString());
        });
        for (int n = 0; n < 80; n++) {
            for (int k = 0; k < 50; k++) {
                assertValue(n, engine.get("v" + n + "_" + k));
            }
        }
    }

    @Test
    void runsWithTheirOwnBindingsTakeNoCommonLock() throws Exception {
        // Two runs with their own Bindings meet inside a Java call.
        Host host = new Host();
        Callable<Object> run = () -> engine.eval("host.meet()", bindings("host", host));
        Future<Object> other = start(run);
        assertValue(1, run.call());
        assertValue(1, other.get());
    }

    @Test
    void noLockIsHeldDuringAJavaCall() throws Exception {
        // The script waits while another thread calls its function.
        bindHost();
        engine.put("rate", 2);
        assertValue(42, engine.eval("host.applyElsewhere(function(n) { return n * rate; }, 21)"));
    }

    @Test
    void threadsThatShareTheHostsBindingsLoseNothing() throws Exception {
        Bindings shared = bindings();
        onThreads(100, n -> engine.eval(define("v" + n, "" + n), shared));
        assertEquals(Threads.COUNT * 100, shared.size());
    }

    @Test
    void threadsThatShareGlobalsTakeTurns() throws Exception {
        engine.eval(lines(define("total", "0"), function("bump", "", repeat(100, "total += 1;"))));
        onThreads(50, n -> engine.invokeFunction("bump"));
        assertValue(Threads.COUNT * 50 * 100, engine.get("total"));
    }

    @Test
    void waitingForATurnCanBeInterrupted() throws Exception {
        CountDownLatch printing = new CountDownLatch(1);
        engine.getContext().setWriter(new StringWriter() {
            @Override
            public void write(String text) {
                printing.countDown();
            }
        });
        Thread busy = daemon(() -> failureOf(print("started") + " while (true) {}"));
        printing.await();
        Thread.currentThread().interrupt();
        assertEquals(DonguriException.Kind.STOPPED, failureOf("1").kind());
        assertTrue(Thread.interrupted());
        busy.interrupt();
        assertValue(1, engine.eval("1"));
    }
}
