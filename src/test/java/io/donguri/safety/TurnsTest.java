package io.donguri.safety;

import static io.donguri.testing.Threads.daemon;
import static io.donguri.testing.Threads.onThreads;
import static io.donguri.testing.Threads.start;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeClass;
import io.donguri.api.NativeMember;
import io.donguri.api.ScriptFunction;
import io.donguri.api.UncheckedScriptException;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptEngine;
import org.junit.jupiter.api.Test;

/** Scripts with the same Bindings take turns, fairly, and what needs no globals does not wait for them. */
class TurnsTest extends EachEngine {
    @NativeClass
    public static class Acorn {
        @NativeMember
        public Acorn() {}
    }

    private String counting() {
        return local("items", "list") + repeat(2000, "items.push(i); count++;");
    }

    @Test
    void threadsThatShareTheHostsBindingsLoseNoUpdate() throws Exception {
        Bindings shared = bindings("count", 0L, "list", engine.copyIn(List.of()));
        CompiledScript script = engine.compile(counting());
        onThreads(5, n -> script.eval(shared));
        assertEquals(Threads.COUNT * 5 * 2000L, shared.get("count"));
        assertEquals(Threads.COUNT * 5 * 2000, ((List<?>) shared.get("list")).size());
    }

    @Test
    void enginesOfAnyLanguageTakeTurnsOnOneBindings() throws Exception {
        for (Bindings shared : List.of(bindings(), engine.createBindings())) {
            shared.put("count", 0L);
            String script = "count++;".repeat(500);
            onThreads(20, n -> List.of(Lang.values()).get(n % 3).newEngine().eval(script, shared));
            assertEquals(Threads.COUNT * 20 * 500L, shared.get("count"));
        }
    }

    @Test
    void aFunctionThatJavaCallsTakesTurnsWithEval() throws Exception {
        Bindings shared = bindings("count", 0L);
        String body = repeat(2000, "count++;");
        ScriptFunction function = (ScriptFunction) engine.eval("return function() {" + body + "};", shared);
        onThreads(6, n -> assertNull(n % 2 == 0 ? function.call() : engine.eval(body, shared)));
        assertEquals(Threads.COUNT * 6 * 2000L, shared.get("count"));
    }

    @Test
    void runsThatOverlapShareWhatTheyLeaveBehind() throws Exception {
        Bindings shared = bindings();
        String defining = either("const ANSWER = 42", "@set(ANSWER = 42)");
        String reading = either("compilestring(\"return ANSWER\")()", "Scripts.eval('@if(ANSWER == 42) 42 @endif')");
        shared.put("meanwhile", (Callable<Object>)
                () -> start(() -> engine.eval(defining, shared)).get());
        assertEquals(42L, engine.eval("meanwhile(); return " + reading + ";", shared));
    }

    @Test
    void aThreadThatKeepsComingBackLetsTheWaitingOnesGoInOrder() throws Exception {
        List<String> order = new CopyOnWriteArrayList<>();
        CountDownLatch holding = new CountDownLatch(1);
        CountDownLatch allWaiting = new CountDownLatch(1);
        // A writer is called within the turn.
        engine.getContext().setWriter(new StringWriter() {
            @Override
            public void write(String text) {
                order.add(text.strip());
                holding.countDown();
                try {
                    allWaiting.await();
                    Thread.sleep(2);
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
            }
        });
        engine.eval(function("say", "text", either("print", "Debug.message") + "(text);"));
        Future<Object> eager =
                start(() -> List.of("first", "again").stream().map(this::say).toList());
        holding.await();
        for (String name : List.of("a", "b", "c", "d")) {
            Thread waiting = daemon(() -> say(name));
            until(() -> waiting.getState() == Thread.State.TIMED_WAITING);
        }
        allWaiting.countDown();
        eager.get();
        assertEquals(List.of("first", "a", "b", "c", "d", "again"), order);
    }

    private Object say(String text) {
        return assertDoesNotThrow(() -> engine.invokeFunction("say", text));
    }

    @Test
    void interruptedWaitersLeaveTheLineWhole() throws Exception {
        Thread busy = occupy();
        List<Thread> leaving = new ArrayList<>();
        List<Future<Object>> staying = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Thread thread = daemon(() -> assertThrows(UncheckedScriptException.class, () -> engine.get("x")));
            until(() -> thread.getState() == Thread.State.TIMED_WAITING);
            leaving.add(thread);
            staying.add(start(() -> engine.eval("1")));
        }
        for (Thread thread : leaving) {
            thread.interrupt();
            thread.join();
        }
        busy.interrupt();
        for (Future<Object> result : staying) {
            assertEquals(1L, result.get());
        }
    }

    @Test
    void compileWaitsForNoScriptAndStillGivesTheRightCode() throws Exception {
        engine.put(ScriptEngine.FILENAME, "rule");
        engine.eval(either("const LIMIT = 7", "@set(NEW = 1)"));
        Thread busy = occupy();
        CompiledScript compiled = engine.compile(either("LIMIT", "@if(NEW) 7 @endif @if(!NEW) ) @endif"));
        assertEquals(
                "rule",
                assertThrows(DonguriException.class, () -> engine.compile("1 +* 2)"))
                        .getFileName());
        busy.interrupt();
        assertEquals(7L, compiled.eval());
    }

    @Test
    void copyInWaitsForNoScriptAndMakesObjectsOfTheEnginesClasses() throws Exception {
        engine.put("Acorn", Acorn.class);
        Thread busy = occupy();
        Object copy = engine.copyIn(List.of(new byte[] {1}, new Acorn(), Map.of("名前", List.of(1))));
        busy.interrupt();
        engine.put("copy", copy);
        String classes = either(
                "copy[0] instanceof blob && copy[1] instanceof Acorn",
                "typeof copy[0] == 'Octet' && copy[1] instanceof 'Acorn'");
        assertEquals(1L, engine.eval(classes + " ? copy[2][\"名前\"][0] : 0"));
    }

    /** Starts a script that keeps the turn until its thread is interrupted. */
    private Thread occupy() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        engine.getContext().setWriter(new StringWriter() {
            @Override
            public void write(String text) {
                started.countDown();
            }
        });
        Thread busy = daemon(() -> failureOf(print("started") + " while (true) {}"));
        started.await();
        return busy;
    }

    private static void until(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(1);
        }
    }
}
