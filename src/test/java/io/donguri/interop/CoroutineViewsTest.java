package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.ScriptGenerator;
import io.donguri.api.ScriptThread;
import io.donguri.api.UncheckedScriptException;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Java driving Squirrel's generators and threads. */
class CoroutineViewsTest {
    @ParameterizedTest
    @EnumSource(names = {"SQUIRREL", "SQUIRREL2"})
    void iteratesAGenerator(Lang lang) throws Exception {
        ScriptGenerator generator = (ScriptGenerator)
                lang.newEngine().eval("function g() { yield 1; yield null; yield \"a\"; return 9; }\ng()");
        List<Object> values = new ArrayList<>();
        generator.forEach(values::add);
        assertEquals(Arrays.asList(1L, null, "a"), values);
        assertFalse(generator.iterator().hasNext());
    }

    @ParameterizedTest
    @EnumSource(names = {"SQUIRREL", "SQUIRREL2"})
    void aGeneratorsFailureIsUnchecked(Lang lang) throws Exception {
        Iterator<Object> values =
                ((ScriptGenerator) lang.newEngine().eval("function g() { yield 1; throw \"dry\"; }\ng()")).iterator();
        assertEquals(1L, values.next());
        assertEquals(
                "dry",
                assertThrows(UncheckedScriptException.class, values::next)
                        .getCause()
                        .thrownValue());
    }

    @ParameterizedTest
    @EnumSource(names = {"SQUIRREL", "SQUIRREL2"})
    void startsAndWakesAThreadFromAnyJavaThread(Lang lang) throws Exception {
        DonguriEngine engine = lang.newEngine();
        engine.put("steps", List.of(1, 2));
        ScriptThread thread = (ScriptThread)
                engine.eval("newthread(function(sum) { foreach (step in steps) sum += suspend(step); return sum; })");
        assertThrows(DonguriException.class, () -> thread.wakeUp(null));
        assertEquals(1L, thread.start(100));
        assertEquals(2L, Threads.start(() -> thread.wakeUp(10)).get());
        assertTrue(thread.isSuspended());
        assertEquals(130L, thread.wakeUp(20));
        assertFalse(thread.isSuspended());
    }
}
