package io.donguri.contract;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import javax.script.Bindings;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** Values that cross between Java and a script. */
class ValueContractTest extends ContractFixture {
    @Test
    void callsJavaMethods() throws Exception {
        bindHost();
        assertValue(42, engine.eval("host.twice(21)"));
        assertValue("yes", engine.eval("host.showFlag(1 < 2)"));
        assertThrows(ScriptException.class, () -> engine.eval("host.nosuch()"));
    }

    @Test
    void resolvesOverloadsAndVarargs() throws Exception {
        bindHost();
        assertValue("long", engine.eval("host.kind(1)"));
        assertValue("double", engine.eval("host.kind(1.5)"));
        assertValue("string", engine.eval("host.kind(\"1\")"));
        assertValue(3, engine.eval("host.count(\"a\", 2, 3)"));
    }

    @Test
    void reachesNonPublicClassesThroughAPublicSupertype() throws Exception {
        // Their methods are reachable only through a public interface.
        engine.put("items", List.of(10, 20, 30));
        engine.put("prices", Map.of("tea", 4));
        assertValue(20, engine.eval("items.get(1)"));
        assertValue(4, engine.eval("prices.get(\"tea\")"));
    }

    @Test
    void indexesListsMapsAndArrays() throws Exception {
        Map<String, Object> prices = new HashMap<>(Map.of("tea", 4));
        engine.put("items", new ArrayList<>(List.of(10, 20)));
        engine.put("words", new String[] {"a", "b"});
        engine.put("prices", prices);
        assertValue("b", engine.eval("words[1]"));
        assertValue(20, engine.eval("items[1]"));
        engine.eval("prices[\"tea\"] = prices[\"tea\"] + 1;");
        assertValue(5, prices.get("tea"));
    }

    @Test
    void aLambdaIsCallable() throws Exception {
        engine.put("inc", (IntUnaryOperator) n -> n + 1);
        engine.put("shout", (Function<String, String>) String::toUpperCase);
        assertValue(42, engine.eval("inc(41)"));
        assertValue("HEY", engine.eval("shout(\"hey\")"));
    }

    @Test
    void aFunctionBecomesAFunctionalInterface() throws Exception {
        bindHost();
        assertValue(42, engine.eval("host.applyTo(function(n) { return n * 2; }, 21)"));
        assertValue(5, engine.eval("host.order(function(a, b) { return a - b; })"));
    }

    @Test
    void anArrayIsAList() throws Exception {
        List<?> list = assertInstanceOf(List.class, engine.eval(lines(define("t", "[1, \"b\", 2.5]"), "t")));
        assertValue(3, list.size());
        assertValue(1, list.get(0));
        assertValue("b", list.get(1));
        assertValue(2.5, new ArrayList<>(list).get(2));
    }

    @Test
    void aTableIsAMap() throws Exception {
        Map<?, ?> map =
                assertInstanceOf(Map.class, engine.eval(lines(define("t", table("a", "1", "b", "[2, 3]")), "t")));
        assertValue(Set.of("a", "b"), new HashSet<>(map.keySet()));
        assertValue(1, map.get("a"));
        assertValue(3, assertInstanceOf(List.class, map.get("b")).get(1));
    }

    @Test
    void objectsKeepTheirIdentityBothWays() throws Exception {
        Object token = new Object();
        engine.put("token", token);
        assertTrue(engine.eval("token") == token, "a Java object came back wrapped or copied");
        engine.eval(lines(define("t", table("a", "1", "b", "[2, 3]")), define("r", "0")));
        engine.put("back", engine.get("t"));
        assertValue(1, engine.eval(lines("if (back == t) { r = 1; }", "r")));
    }

    @Test
    void takesAnyNumber() throws Exception {
        Bindings b = bindings("i", 1, "l", 3_000_000_000L, "sh", (short) 2, "f", 0.5f, "d", 0.1);
        assertValue(3_000_000_003L, engine.eval("i + l + sh", b));
        assertValue(1.5, engine.eval("f + i", b));
        assertValue(0.1 + 0.1 + 0.1, engine.eval("d + d + d", b));
    }

    @Test
    void keepsAllBitsOfALong() throws Exception {
        long big = (1L << 53) + 1;
        bindHost();
        engine.put("big", big);
        assertValue(big, engine.eval("big"));
        assertValue(Long.toString(big), engine.eval("host.showLong(big)"));
    }

    @Test
    void convertsBooleans() throws Exception {
        engine.put("off", false);
        assertValue(0, engine.eval(lines(define("r", "0"), "if (off) { r = 1; }", "r")));
        // TJS2 has no boolean type.
        assertValue(either(true, 1), engine.eval("1 < 2"));
    }

    @Test
    void keepsAllOfUnicode() throws Exception {
        String text = "caf\u00e9 \u5409\u91cc \ud83d\udc3f";
        StringWriter out = capture(engine.getContext());
        engine.put("given", text);
        assertValue(text + text, engine.eval(lines(print(text), "given + " + quoted(text))));
        assertValue(text, out.toString().strip());
    }
}
