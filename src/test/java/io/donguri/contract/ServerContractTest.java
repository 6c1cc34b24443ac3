package io.donguri.contract;

import static io.donguri.testing.Garbage.assertCollected;
import static io.donguri.testing.Threads.daemon;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import java.io.File;
import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** What a long-lived server needs of a guest. */
class ServerContractTest extends ContractFixture {
    @Test
    void nothingLeadsToReflection() throws Exception {
        bindHost();
        for (String route : List.of(
                "host.getClass()",
                "host[\"class\"]",
                "host.getClass().getClassLoader()",
                "java.lang.System",
                "Java.type(\"java.lang.System\")")) {
            assertAbsent(() -> engine.eval(route), route);
        }
    }

    @Test
    void runawayRecursionIsAScriptException() throws Exception {
        engine.eval(lines(
                fn("endless", "n", "1 + endless(n + 1)"),
                function("depth", "n", lines("if (n == 0) { return 0; }", "return 1 + depth(n - 1);"))));
        assertThrows(ScriptException.class, () -> engine.eval("endless(0)"));
        assertValue(500, engine.eval("depth(500)"));
    }

    @Test
    void deeplyNestedSourceIsAScriptException() throws Exception {
        assertContains(
                "limit.nesting",
                failureOf("(".repeat(100_000) + "1" + ")".repeat(100_000)).getMessage());
        assertValue(3, engine.eval("1 + 2"));
    }

    @Test
    void anInterruptEndsALoop() throws Exception {
        assertInterruptible("while (true) {}");
    }

    @Test
    void aScriptCannotCatchAnInterrupt() throws Exception {
        assertInterruptible("while (true) { try { while (true) {} } catch (e) {} }");
    }

    @Test
    void anInterruptEndsAScriptThatWaitsInJava() throws Exception {
        bindHost();
        assertInterruptible("while (true) { try { host.meet(); } catch (e) {} }");
    }

    @Test
    void startsNoThread() throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        lang.newEngine(Options.none().with("limit.time", 60_000)).eval(repeat(100_000, ""));
        Set<Thread> after = new HashSet<>(Thread.getAllStackTraces().keySet());
        after.removeAll(before);
        assertEquals(Set.of(), after);
    }

    @Test
    void anUndeployedApplicationIsFreedWhileTheEngineStays() throws Exception {
        ScriptEngine shared = lang.newEngine(Options.none().with("freeze", "always"));
        assertCollected(useApplicationClass(shared), "the class loader of a bound object");
        assertValue(3, shared.eval("1 + 2"));
    }

    @Test
    void anEnginePackedInAnApplicationIsFreedWithItsFrozenTrees() throws Exception {
        assertCollected(useEngineInOwnLoader(), "the engine's class loader");
    }

    private void assertInterruptible(String endless) throws Exception {
        CountDownLatch started = new CountDownLatch(1);
        engine.put("started", started);
        FutureTask<DonguriException> run = new FutureTask<>(() -> failureOf("started.countDown(); " + endless));
        Thread thread = daemon(run);
        started.await();
        thread.join(50);
        assertTrue(thread.isAlive(), "the endless loop ended by itself");
        thread.interrupt();
        assertEquals(DonguriException.Kind.STOPPED, run.get().kind());
        assertValue(3, engine.eval("1 + 2"));
    }

    /** The bean's method is called often enough to get a class of its own. */
    private WeakReference<ClassLoader> useApplicationClass(ScriptEngine shared) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[0], getClass().getClassLoader());
        Object bean = Proxy.newProxyInstance(loader, new Class<?>[] {Plus.class}, (self, method, arguments) -> 42L);
        String script = lines(fn("ask", "", "bean.plus(1)"), repeat(20_000, "ask();"), "ask()");
        assertValue(42, shared.eval(script, bindings("bean", bean)));
        return new WeakReference<>(loader);
    }

    /** This thread outlives the loader, as a server's pooled threads do. The long loop is frozen. */
    private WeakReference<ClassLoader> useEngineInOwnLoader() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(new File(entry).toURI().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            ScriptEngine own = new ScriptEngineManager(loader).getEngineByName(lang.engineName);
            assertSame(loader, own.getClass().getClassLoader());
            own.put("items", new ArrayList<>(List.of(1)));
            own.put("host", new Host());
            String script = lines(
                    fn("total", "", "items.size()"),
                    repeat(100_000, "total();"),
                    "items.forEach(function(item) {});",
                    "host.applyTo(" + lambda("n", "n + total()") + ", 41)");
            assertValue(42, own.eval(script));
            return new WeakReference<>(loader);
        }
    }
}
