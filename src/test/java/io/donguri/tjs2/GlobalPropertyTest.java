package io.donguri.tjs2;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static javax.script.ScriptContext.GLOBAL_SCOPE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.UncheckedScriptException;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import java.util.HashMap;
import java.util.Map;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Java's {@code get} and {@code put} of a global that is a property. */
class GlobalPropertyTest {
    private static final String SCRIPT = """
            var level = 1, reads = 0, unset;
            property volume { getter { reads++; return level * 10; } setter(v) { level = v \\ 10; } }
            property fixed { getter { return 5; } }
            property sink { setter(v) { level = v; } }
            """;

    private final DonguriEngine engine = Lang.TJS2.newEngine();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void getAndPutRunTheAccessors(boolean hostsBindings) throws Exception {
        if (hostsBindings) {
            engine.setBindings(new SimpleBindings(), ENGINE_SCOPE);
        }
        engine.eval(SCRIPT);
        engine.put("volume", 70);
        assertEquals(0L, engine.get("reads"));
        assertEquals(70L, engine.get("volume"));
        assertEquals(30L, engine.eval("level = 3; volume"));
        engine.put("sink", 4);
        assertEquals(40L, engine.get("volume"));
        assertNull(engine.get("unset"));

        String refusal = assertThrows(UncheckedScriptException.class, () -> engine.put("fixed", 6))
                .getMessage();
        assertTrue(refusal.contains("has no setter"), refusal);
        assertThrows(UncheckedScriptException.class, () -> engine.get("sink"));
        assertEquals(5L, engine.get("fixed"));
    }

    @Test
    void theEnginesBindingsDoTheSameAndCanBeListed() throws Exception {
        engine.eval(SCRIPT);
        engine.getContext().setAttribute("volume", 20, ENGINE_SCOPE);
        assertEquals(20L, new HashMap<>(engine.getBindings(ENGINE_SCOPE)).get("volume"));
        @SuppressWarnings("unchecked")
        Map<Object, Object> global = (Map<Object, Object>) engine.eval("global");
        global.put("sink", 9);
        assertEquals(90L, global.get("volume"));
        engine.getBindings(ENGINE_SCOPE).remove("fixed");
        engine.put("fixed", 6);
        assertEquals(6L, engine.eval("fixed"));
    }

    @Test
    void aPropertyInGlobalScopeStaysOne() throws Exception {
        engine.eval("var log = []; property last { setter(v) { box.add(v); } } var box = log;");
        DonguriEngine other = Lang.TJS2.newEngine();
        other.setBindings(engine.getBindings(ENGINE_SCOPE), GLOBAL_SCOPE);
        assertEquals(3L, other.eval("last = 3; log[0]"));
    }
}
