package io.donguri.tjs2;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The option {@code booleans=java}. */
@ParameterizedClass
@ValueSource(strings = {"never", "always"})
public class JavaBooleansTest {
    public static final class Sink {
        public String any(Object value) {
            return value.getClass().getSimpleName();
        }

        public String all(Object... values) {
            return any(values[0]);
        }

        public long count(int value) {
            return value;
        }

        public String number(Number value) {
            return any(value);
        }
    }

    @Parameter
    String freeze;

    private DonguriEngine engine;

    @BeforeEach
    void makeEngine() {
        engine = Lang.TJS2.newEngine(Options.none().with("booleans", "java").with("freeze", freeze));
        engine.put("n", 7);
        engine.put("sink", new Sink());
    }

    @Test
    void truthsReachJavaAsBooleans() throws Exception {
        for (String truth : List.of(
                "n > 5",
                "n >= 7",
                "n != 1",
                "n === 7",
                "n !== void",
                "!!n",
                "n && 'x' == 'x'",
                "0 || n",
                "true",
                "!0",
                "2 > 1",
                "1 && 2",
                "n > 5 ? true : false",
                "(0, n > 5)",
                "n instanceof 'Number'",
                "isvalid this",
                "Java.toBoolean(n)",
                "Java.toBoolean(n) == true",
                "((const) [true])[0]")) {
            assertEquals(true, engine.eval(truth), truth);
            assertEquals(false, engine.eval("return !(" + truth + ");"), truth);
            assertEquals("BooleanBoolean", engine.eval("sink.any(" + truth + ") + sink.all(" + truth + ")"), truth);
            engine.eval("function get() { return " + truth + "; }");
            assertEquals(true, engine.invokeFunction("get"), truth);
            assertEquals(true, engine.getInterface(Supplier.class).get(), truth);
        }
    }

    @Test
    void theyStayBooleansWhereverTheyAreKept() throws Exception {
        assertEquals(true, engine.eval("""
                function search() {
                    var found = 0;
                    for (var i = 0; i < 9; i++) { found += 1; found = i > 3; }
                    return found;
                }
                search()"""));
        assertEquals(Map.of("ok", List.of(false, 1L)), engine.eval("%['ok' => [n < 5, 1]]"));
        SimpleBindings variables = new SimpleBindings();
        variables.put("approved", true);
        assertEquals(true, engine.eval("var rejected = !approved; approved", variables));
        assertEquals(false, variables.get("rejected"));
    }

    @Test
    void toTheScriptTheyAreIntegers() throws Exception {
        assertEquals(List.of("Integer", 2L, -1L, 1L, "1", "b", "one", 1L, 1L, "Long", 2L), engine.eval("""
                        var t = n > 5, u = t; u++;
                        function name(x) { switch (x) { case 0: return 'zero'; case 1: return 'one'; } }
                        [typeof t, t + t, -t, +t, '' + t, ['a', 'b'][t], name(t), [0, 1].find(t), sink.count(t),
                            sink.number(t), u]"""));
        assertEquals(true, engine.eval("t === 1 && 1 === t && t == '1' && t < 1.5"));
    }

    @Test
    @SuppressWarnings("UnnecessaryStringBuilder") // The script calls its overloads.
    void anOverloadForBooleanComesFirst() throws Exception {
        engine.put("text", new StringBuilder());
        assertEquals("true1", engine.eval("text.append(n > 5).append(1).toString()"));
    }

    @Test
    void withoutTheOptionTheSameTextGivesAnInteger() throws Exception {
        assertEquals(true, engine.eval("1 < 2"));
        assertEquals(1L, Lang.TJS2.newEngine().eval("1 < 2"));
    }
}
