package io.donguri.squirrel.lifetime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.donguri.interop.InRealm;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Type;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.script.ScriptContext;
import javax.script.ScriptException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The counts at their extremes. */
class CountsTest {
    private final Fixture fixture = new Fixture();

    @AfterEach
    void close() {
        fixture.close();
    }

    private void assertLogs(String expected, String script) throws ScriptException {
        fixture.engine.eval(script + "; return");
        assertEquals(expected, fixture.take());
    }

    @Test
    void aLongChainEndsWithoutRecursion() throws ScriptException {
        assertLogs(
                "1 ~a 2",
                "local c = G(\"a\"); for (local i = 0; i < 200000; i++) c = [c]; note(\"1\"); c = null; note(\"2\")");
    }

    @Test
    void deepCallsAndEndlessTailCallsKeepTheirArguments() throws ScriptException {
        assertLogs("a ~a b ~b c ~c", """
                function deep(n, g) { if (n > 0) deep(n - 1, g); else note(g.name()) }
                function loop(n, t) { if (n == 0) return note(t[0].name()); return loop(n - 1, [t[0]]) }
                class Made { g = null; constructor() { g = G("c"); return ::nothing() } }
                function nothing() { for (local i = 0; i < 2; i++) {} }
                function make(n) { if (n > 0) make(n - 1); else { local made = Made(); note(made.g.name()) } }
                deep(2000, G("a"))
                loop(200000, [G("b")])
                make(300)""");
    }

    @Test
    void cyclesDoNotPileUpWithoutCollectgarbage() throws ScriptException {
        String cycles = "for (local i = 0; i < %d; i++) { local c = [0]; c[0] = c }".formatted(Census.FIRST_SEARCH);
        assertLogs(
                "~a 1 ~b",
                "local b = [G(\"b\")], t = [G(\"a\"), b]; t.append(t); t = null; " + cycles + " note(\"1\")");
    }

    @Test
    void constantsAndRootsKeepTheirObjects() throws ScriptException {
        assertLogs("a b", """
                getconsttable().K <- G("a")
                local f = compilestring("return K"), g = function() { return ::held }
                delete getconsttable().K
                g.setroot({held = G("b")})
                note(f().name())
                note(g().name())
                keep <- [f, g]""");
    }

    /** Neither a large heap nor a deep stack may add to the cost of a call into Java or of a read of a weak reference. */
    @Test
    void aSearchRunsNoCollectionAndNoTrace() throws ScriptException {
        fixture.engine.eval("""
                function visit(depth) {
                    if (depth > 0) return visit(depth - 1) + 0
                    local t = {}, w = t.weakref()
                    for (local i = 0; i < 300; i++) { local g = G("g"); w.ref().x <- [i] }
                    return 0
                }""");
        long alone = allocationOf("visit(0)");
        fixture.engine.eval("heap <- []; for (local i = 0; i < 20000; i++) heap.append([i, G]); return");
        assertTrue(allocationOf("visit(100)") < 3 * alone);
        int collections = collections();
        fixture.engine.eval("visit(0)");
        assertTrue(collections() - collections < 30);
    }

    private long allocationOf(String script) throws ScriptException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            fixture.engine.eval(script);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    private static int collections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToInt(collector -> (int) collector.getCollectionCount())
                .sum();
    }

    /** A new method that stores or removes a value needs a barrier in CountingLibrary, or else pins. */
    @Test
    void everyMethodOfAContainerHasBeenConsidered() {
        Library counting =
                ((Root) ((InRealm) fixture.engine.getBindings(ScriptContext.ENGINE_SCOPE)).realm().root).library;
        Set<Object> withoutBarrier = new TreeSet<>();
        for (Type type : List.of(Type.ARRAY, Type.TABLE, Type.CLASS, Type.INSTANCE)) {
            for (Object name : counting.methodsOf(type).slotKeys()) {
                if (CountingLibrary.barrier(type, (String) name) == null) {
                    withoutBarrier.add(name);
                }
            }
        }
        assertEquals(
                "[apply, filter, find, getattributes, getbase, getclass, getdelegate, instance, keys, len, map, rawget,"
                        + " rawin, reduce, reverse, slice, sort, top, tostring, values, weakref]",
                withoutBarrier.toString());
    }
}
