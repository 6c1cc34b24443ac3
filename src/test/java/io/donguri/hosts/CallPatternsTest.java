package io.donguri.hosts;

import static io.donguri.testing.Threads.onThreads;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.donguri.testing.EachEngine;
import java.io.Reader;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptEngineManager;
import org.junit.jupiter.api.Test;

/** The calls that JMeter makes. It is too large to bring into a test. */
class CallPatternsTest extends EachEngine {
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
}
