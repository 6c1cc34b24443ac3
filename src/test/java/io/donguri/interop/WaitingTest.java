package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeCall;
import io.donguri.api.NativeClass;
import io.donguri.api.NativeError;
import io.donguri.api.NativeFunction;
import io.donguri.api.NativeMember;
import io.donguri.api.Options;
import io.donguri.api.ScriptFunction;
import io.donguri.api.ScriptThread;
import io.donguri.api.Usage;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Native functions that await or suspend, and {@code callAsync}. */
public class WaitingTest extends EachEngine {
    @NativeClass
    public static final class Remote {
        @NativeMember
        final Object greeting;

        @NativeMember
        Remote(NativeCall call, CompletionStage<?> greeting) {
            this.greeting = call.await(greeting);
        }

        @NativeMember
        Object fetch(NativeCall call, CompletionStage<?> stage) {
            return call.await(stage);
        }
    }

    private final BlockingQueue<CompletableFuture<Object>> asked = new LinkedBlockingQueue<>();
    private final List<Usage> usages = new CopyOnWriteArrayList<>();

    @BeforeEach
    void giveAsk() {
        use(Options.none());
    }

    private void use(Options options) {
        engine = lang.newEngine(options.withUsageListener(usages::add));
        engine.put("ask", (NativeFunction) call -> {
            CompletableFuture<Object> answer = new CompletableFuture<>();
            asked.add(answer);
            return call.await(answer.thenApply(value -> value));
        });
        engine.put("wait", (NativeFunction) call -> call.await(call.get(0, CompletionStage.class)));
    }

    private ScriptFunction function(String body) throws DonguriException {
        engine.eval(function("job", "x", body));
        usages.clear();
        return (ScriptFunction) engine.get("job");
    }

    private CompletableFuture<Object> start(String body) throws DonguriException {
        return function(body).callAsync(1).toCompletableFuture();
    }

    private static DonguriException failureOf(Future<?> call) {
        return (DonguriException)
                assertThrows(ExecutionException.class, call::get).getCause();
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "always"})
    void aScriptGoesOnWithEachValue(String freeze) throws Exception {
        use(Options.none().with("freeze", freeze));
        engine.eval(fn("deep", "n", "n == 0 ? ask() : 1 + deep(n - 1)"));
        CompletableFuture<Object> call = start(repeat(2, "x += deep(3);") + " return \"合計\" + x + ask();");
        asked.take().complete(10);
        asked.take().complete(100L);
        CompletableFuture<Object> last = asked.take();
        assertEquals(2L, engine.eval("1 + 1"));
        assertFalse(call.isDone());
        last.complete("円");
        assertEquals("合計117円", call.get());
    }

    @Test
    void aFailureIsThrownIntoTheScriptAndKeepsItsCause() throws Exception {
        CompletableFuture<Object> call =
                start("try { ask(); } catch (e) { x = " + caughtText() + "; }\nif (x != \"busy\") return x; ask();");
        asked.take().completeExceptionally(new NativeError("busy"));
        IOException down = new IOException("down");
        asked.take().completeExceptionally(down);
        assertSame(down, failureOf(call).getCause());
        assertEquals(
                List.of(DonguriException.Kind.RUNTIME, 2),
                List.of(failureOf(call).kind(), failureOf(call).getLineNumber()));
    }

    @Test
    void anotherCallsStopIsOnlyAnErrorToWhoeverAwaitsIt() throws Exception {
        use(Options.none().with("limit.steps", 1000));
        engine.put("other", start("while (true) {}"));
        assertContains(
                "limit.steps",
                start("try { wait(other); } catch (e) { return " + caughtText() + "; }")
                        .get());
    }

    @Test
    void whereAScriptCannotSuspendItBlocksWithoutTheTurn() throws Exception {
        engine.put("list", List.of(1));
        ScriptFunction plain = function("return ask();");
        ScriptFunction underCallback = function(
                "list.forEach(function(n) { " + either("::got <- ", "global.got = ") + "ask(); }); return got;");
        for (Callable<Object> blocking : List.<Callable<Object>>of(
                () -> plain.call(1),
                () -> underCallback.callAsync(1).toCompletableFuture().get())) {
            Future<Object> call = Threads.start(blocking);
            CompletableFuture<Object> answer = asked.take();
            assertEquals(2L, engine.eval("1 + 1"));
            answer.complete(7);
            assertEquals(7L, call.get());
        }
    }

    @Test
    void aBlockedScriptEndsAtTheTimeLimitOrAnInterrupt() throws Exception {
        CompletableFuture<DonguriException> failure = new CompletableFuture<>();
        Thread thread = Threads.daemon(() -> failure.complete(failureOf("try { ask(); } catch (e) {}")));
        asked.take();
        thread.interrupt();
        assertInstanceOf(InterruptedException.class, failure.get().getCause());

        use(Options.none().with("limit.time", 300));
        assertEquals(
                Optional.of("limit.time"),
                failureOf("try { ask(); } catch (e) {}").limit());
    }

    @Test
    void theLimitsSpanTheWholeCall() throws Exception {
        use(Options.none().with("limit.time", 500));
        DonguriException late = failureOf(start("\ntry { ask(); } catch (e) {}"));
        assertEquals(List.of(Optional.of("limit.time"), 2), List.of(late.limit(), late.getLineNumber()));

        for (Map.Entry<String, Integer> limit :
                Map.of("limit.steps", 10_000, "limit.allocation", 30_000_000).entrySet()) {
            use(Options.none().with(limit.getKey(), limit.getValue()));
            engine.put("soon", (Supplier<?>) () -> new CompletableFuture<>()
                    .completeAsync(() -> 1, CompletableFuture.delayedExecutor(0, TimeUnit.SECONDS, Runnable::run)));
            CompletableFuture<Object> call =
                    start("while (true) { wait(soon()); x = " + either("array(2000)", "'x'.repeat(8000)") + "; }");
            assertEquals(Optional.of(limit.getKey()), failureOf(call).limit());
        }
    }

    @Test
    void cancellingStopsAScriptThatWaits() throws Exception {
        engine.put("went", 0);
        CompletableFuture<Object> call = start("try { ask(); } catch (e) {} went = 1;");
        CompletableFuture<Object> answer = asked.take();
        assertTrue(call.cancel(false));
        while (usages.isEmpty()) {
            Thread.sleep(1);
        }
        answer.complete(1);
        assertEquals(0L, engine.eval("went"));
    }

    @Test
    void cancellingStopsAScriptThatRuns() throws Exception {
        CountDownLatch begun = new CountDownLatch(1);
        engine.put("begun", begun);
        CompletableFuture<Object> call = function("begun.countDown(); while (true) try { x++; } catch (e) {}")
                .callAsyncIn(Threads::daemon, 1)
                .toCompletableFuture();
        begun.await();
        call.cancel(true);
        while (usages.isEmpty()) {
            Thread.sleep(1);
        }
        assertEquals(2L, engine.eval("1 + 1"));
    }

    @Test
    void anExecutorRunsEveryPartOrEndsTheCall() throws Exception {
        engine.put("where", (Supplier<?>) () -> Thread.currentThread().getName());
        ExecutorService executor = Executors.newSingleThreadExecutor(work -> new Thread(work, "ours"));
        ScriptFunction job = function("x = where(); ask(); return x + where();");
        CompletableFuture<Object> call = job.callAsyncIn(executor, 1).toCompletableFuture();
        asked.take().complete(1);
        assertEquals("oursours", call.get());
        executor.shutdown();
        assertInstanceOf(
                RejectedExecutionException.class,
                assertThrows(
                                ExecutionException.class,
                                job.callAsyncIn(executor, 1).toCompletableFuture()::get)
                        .getCause());
    }

    @Test
    void stagesThatAreDoneAndCallsThatWaitForEachOtherTakeNoStack() throws Exception {
        engine.put("done", CompletableFuture.completedFuture(1));
        assertEquals(
                20_001L,
                start(repeat(20_000, "x += wait(done);") + " return x;").get());
        assumeTrue(lang != Lang.TJS2);
        ScriptFunction next = function("return wait(x) + 1;");
        CompletableFuture<Object> first = new CompletableFuture<>();
        CompletionStage<Object> last = first;
        for (int i = 0; i < 20_000; i++) {
            last = next.callAsync(last);
        }
        first.complete(0);
        assertEquals(20_000L, last.toCompletableFuture().get());
    }

    @Test
    void aNativeMethodAwaitsAndAConstructorBlocks() throws Exception {
        engine.put("Remote", Remote.class);
        engine.put("hello", CompletableFuture.completedFuture("hello "));
        CompletableFuture<Object> name = new CompletableFuture<>();
        engine.put("name", name);
        CompletableFuture<Object> call =
                start(local("r", construct("Remote(hello)")) + "return r.greeting + r.fetch(name);");
        name.complete("Aoi");
        assertEquals("hello Aoi", call.get());
    }

    @Test
    void theTokenMustBeReturnedAsItIs() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        engine.put("careless", (NativeFunction) call -> "got " + call.await(new CompletableFuture<>()));
        assertContains(
                "must return what call.await gives",
                failureOf(start("return careless()")).reason());
    }

    @Test
    void anAsynchronousCallIsNoThreadToTheScript() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        engine.eval("heard <- 0; seterrorhandler(function(e) { ::heard++ })");
        assertEquals(
                "cannot suspend outside a thread", failureOf(start("suspend()")).reason());
        assertEquals(1L, engine.get("heard"));
        CompletableFuture<Object> call = start(
                "local g = (function() { yield ask() })(); foreach (n in g) return n + newthread(function() { suspend(2) }).call()");
        asked.take().complete(5);
        assertEquals(7L, call.get());
    }

    @Test
    void aWaitingCallKeepsItsObjectsUnderExactLifetimes() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        use(Options.none().with("lifetimes", "exact"));
        CompletableFuture<Object> call = start(
                "local t = [1]; local weak = t.weakref(); ask(); local kept = weak.ref() != null; t = null; return [kept, weak.ref()]");
        engine.eval("collectgarbage()");
        asked.take().complete(0);
        assertEquals(Arrays.asList(true, null), call.get());
    }

    @Test
    void aNativeFunctionSuspendsItsThreadAndJavaWakesItWithAnError() throws Exception {
        engine.put("sleep", (NativeFunction) call -> call.suspend(call.getLong(0) * 2));
        assertContains("cannot suspend", failureOf("sleep(1)").reason());
        assumeTrue(lang != Lang.TJS2);
        ScriptThread thread = (ScriptThread) engine.eval(
                "newthread(function() { local a = sleep(1); try { sleep(a) } catch (e) { sleep(e.len()) } })");
        assertEquals(
                List.of(2L, 10L, 8L),
                List.of(thread.start(), thread.wakeUp(5), thread.wakeUpThrowing(new NativeError("late"))));
        IOException down = new IOException();
        assertSame(
                down,
                assertThrows(DonguriException.class, () -> thread.wakeUpThrowing(down))
                        .getCause());
        assertContains(
                "through native calls",
                failureOf("newthread(function() { sleep.pcall(this, 1) }).call()")
                        .reason());
    }

    @Test
    void theHostHearsWhatEachWholeCallCost() throws Exception {
        engine.put("list", List.of(1, 2));
        CompletableFuture<Object> call =
                start(repeat(1000, "") + " ask(); list.forEach(function(n) { " + repeat(500, "") + " });");
        CompletableFuture<Object> answer = asked.take();
        Thread.sleep(30);
        answer.complete(0);
        call.get();
        failureOf(repeat(300, "") + raise("no"));
        assertEquals(
                List.of(20L, 3L),
                usages.stream().map(usage -> usage.steps() / 100).toList());
        assertTrue(usages.get(0).time().toMillis() >= 30);
    }

    @Test
    void aCallMayBlockForOneThatItHasWoken() throws Exception {
        int last = 30;
        List<CompletableFuture<Object>> gates =
                Stream.generate(CompletableFuture<Object>::new).limit(last + 1).toList();
        List<CompletableFuture<Object>> calls = new CopyOnWriteArrayList<>();
        engine.put("gate", (NativeFunction) call -> call.await(gates.get((int) call.getLong(0))));
        engine.put("callBack", (NativeFunction)
                call -> call.get(0, ScriptFunction.class).call(call.get(1)));
        engine.put("wake", (NativeFunction) call -> {
            int next = (int) call.getLong(0);
            gates.get(next).complete(0);
            return next < last ? call.await(calls.get(next)) : 0;
        });
        ScriptFunction job = function("gate(x); return 1 + callBack(" + lambda("n", "wake(n)") + ", x + 1);");
        for (int i = 0; i < last; i++) {
            calls.add(job.callAsync(i).toCompletableFuture());
        }
        gates.get(0).complete(0);
        assertEquals((long) last, calls.get(0).get());
    }
}
