package io.donguri.hosts;

import static io.donguri.testing.Threads.onThreads;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.donguri.testing.EachEngine;
import java.io.Reader;
import java.io.StringReader;
import java.util.AbstractMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptEngineManager;
import org.junit.jupiter.api.Test;

/** The calls that JMeter and the process engines make. Those hosts are too large to bring into a test. */
class CallPatternsTest extends EachEngine {
    /** Resolves variables on demand, persists each write, and cannot be listed. */
    private static final class ProcessVariables extends AbstractMap<String, Object> implements Bindings {
        final Map<String, Object> persisted = new LinkedHashMap<>();
        final Set<Object> loaded = new HashSet<>();

        @Override
        public boolean containsKey(Object name) {
            return Set.of("amount", "document").contains(name) || persisted.containsKey(name);
        }

        @Override
        public Object get(Object name) {
            loaded.add(name);
            return persisted.getOrDefault(name, 200);
        }

        @Override
        public Object put(String name, Object value) {
            return persisted.put(name, value);
        }

        @Override
        public Set<Entry<String, Object>> entrySet() {
            throw new UnsupportedOperationException("this would load every variable");
        }
    }

    @Test
    void jmeterSharesOneCompiledScriptAmongNewEngines() throws Exception {
        CompiledScript cached;
        try (Reader file = new StringReader(
                lines(fn("label", "n", "\"user\" + n"), "vars.put(\"name\", label(number));", "args[0]"))) {
            cached = engine.compile(file);
        }
        ScriptEngineManager manager = new ScriptEngineManager();
        onThreads(50, n -> {
            Bindings bindings = manager.getEngineByName(lang.engineName).createBindings();
            Map<String, String> vars = new HashMap<>();
            bindings.putAll(Map.of("vars", vars, "number", n, "args", new String[] {"ok"}));
            bindings.put("prev", null);
            assertEquals("ok", cached.eval(bindings));
            assertEquals(Map.of("name", "user" + n), vars);
        });
    }

    @Test
    void jmeterStopsATestByTheCause() {
        IllegalStateException stopTest = new IllegalStateException("stop the test");
        engine.put("stop", (Runnable) () -> {
            throw stopTest;
        });
        assertSame(
                stopTest, failureOf(fn("sample", "", "stop()") + " sample();").getCause());
    }

    @Test
    void camundaRunsAPreludeAndThenTheScriptInItsOwnBindings() throws Exception {
        ProcessVariables variables = new ProcessVariables();
        engine.eval(fn("discount", "n", "n - 20"), variables);
        CompiledScript task = engine.compile(define("total", "discount(amount)") + " total");
        assertEquals(180L, task.eval(variables));
        assertEquals(List.of("discount", "total"), List.copyOf(variables.persisted.keySet()));
        assertEquals(180L, variables.persisted.get("total"));
        assertFalse(variables.loaded.contains("document"));
    }
}
