package io.donguri.engine;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import javax.script.ScriptEngineManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuildOptionsTest {
    private static final String DESCRIBE = """
            local order = ""
            foreach (key, value in { [3] = 0, [2] = 0, [1] = 0 }) order += key
            return _intsize_ + " " + _floatsize_ + " " + _charsize_ + " " + order + " " + _version_.slice(9, 12)
            """;

    @ParameterizedTest
    @CsvSource({
        "squirrel, target, none, 8 8 2 321 3.2",
        "squirrel, integers, 32, 4 8 2 321 3.2",
        "squirrel, floats, 32, 8 4 2 321 3.2",
        "squirrel, strings, bytes, 8 8 1 321 3.2",
        "squirrel, tables, hashed, 8 8 2 123 3.2",
        "squirrel, version, 3.1, 8 8 2 321 3.1",
        "squirrel, target, simutrans, 8 4 1 123 3.2",
        "squirrel, target, tf2, 4 4 1 123 3.2",
        "squirrel, target, l4d2, 4 4 1 123 3.0",
        "squirrel, target, battle-brothers, 4 4 1 123 3.0",
        "squirrel, target, imp, 4 4 1 123 3.0",
        "squirrel2, target, openttd, 8 4 1 123 2.2",
        "squirrel2, target, portal2, 4 4 1 123 2.2"
    })
    void eachOptionChangesWhatItNames(String engine, String option, String value, String described) throws Exception {
        assertEquals(
                described, engine(engine, Options.none().with(option, value)).eval(DESCRIBE));
    }

    @Test
    void anOptionWinsOverTheTarget() throws Exception {
        Options options =
                Options.none().with("integers", 64).with("target", "imp").with("strings", "utf16");
        assertEquals("8 4 2 123 3.0", engine("squirrel", options).eval(DESCRIBE));
    }

    @ParameterizedTest
    @CsvSource({
        "tjs2, integers, 32",
        "tjs2, target, imp",
        "squirrel2, version, 3.0",
        "squirrel2, target, tf2",
        "squirrel, target, openttd"
    })
    void anOptionForAnotherEngineIsAnErrorButAPropertyIsIgnored(String engine, String option, String value)
            throws Exception {
        Exception error = assertThrows(
                IllegalArgumentException.class,
                () -> engine(engine, Options.none().with(option, value)));
        assertTrue(error.getMessage().contains("does not concern the engine " + engine), error.getMessage());
        System.setProperty("donguri." + option, value);
        try {
            assertEquals(0.1 + 2147483648L, engine(engine, Options.none()).eval("return 2147483647 + 1 + 0.1;"));
        } finally {
            System.clearProperty("donguri." + option);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"integers", "floats", "strings", "tables", "version", "syntax", "target"})
    void aBadValueNamesItsOption(String option) {
        Exception error = assertThrows(
                IllegalArgumentException.class,
                () -> engine("squirrel", Options.none().with(option, "16")));
        assertTrue(error.getMessage().contains(option), error.getMessage());
    }

    @Test
    void buildsDoNotShareCompiledCode() throws Exception {
        String script = "return 0x7FFFFFFF + 1";
        assertEquals(2147483648L, engine("squirrel", Options.none()).eval(script));
        assertEquals(
                -2147483648L,
                engine("squirrel", Options.none().with("integers", 32)).eval(script));
    }

    @Test
    void generatorsAndThreadsHaveTheBuildsNumbers() throws Exception {
        assertEquals(
                "-2147483648 -2 true",
                engine("squirrel", Options.none().with("target", "imp")).eval("""
                function numbers(n) { yield n + 1; yield n * 2 }
                local each = numbers(0x7FFFFFFF)
                local thread = newthread(function(x) { return suspend(x) + 0.2 == 0.3 })
                thread.call(0)
                return (resume each) + " " + (resume each) + " " + thread.wakeup(0.1)
                """));
    }

    private static DonguriEngine engine(String name, Options options) {
        return ((DonguriEngineFactory)
                        new ScriptEngineManager().getEngineByName(name).getFactory())
                .getScriptEngine(options);
    }
}
