package io.donguri.interop;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.ScriptValue;
import io.donguri.testing.EachEngine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Scripts using Java's lists, maps and arrays. */
class JavaContainersTest extends EachEngine {
    private final List<Integer> list = new ArrayList<>(List.of(10, 20));
    private final int[] array = {1, 2, 3};
    private final Map<String, Object> map = new LinkedHashMap<>(Map.of("size", "large"));

    @BeforeEach
    void bind() {
        engine.getBindings(ENGINE_SCOPE).putAll(Map.of("list", list, "numbers", array, "map", map));
    }

    @Test
    void measuresThemInEitherLanguagesWords() throws Exception {
        assertEquals(
                List.of(2L, 2L, 3L, 3L, 1L, 1L),
                engine.eval("[list.len(), list.count, numbers.len(), numbers.length, map.len(), map.size()]"));
    }

    @Test
    void changedElementsKeepTheirJavaType() throws Exception {
        engine.eval("list[0] += 1; numbers[2] = 9; map.colour " + either("<-", "=") + " \"red\";");
        assertEquals(List.of(11, 20), list);
        assertArrayEquals(new int[] {1, 2, 9}, array);
        assertEquals("red", map.get("colour"));
    }

    @Test
    void badIndexesAndElementsAreErrors() throws Exception {
        assertNotNull(caughtFrom("return list[2]"));
        assertNotNull(caughtFrom("return numbers[-1]"));
        assertContains("out of range", caughtFrom("numbers[3] = 0"));
        assertContains("must be int", caughtFrom("numbers[0] = 1 << 40"));
        engine.put("fixed", List.of(1));
        assertInstanceOf(
                UnsupportedOperationException.class, failureOf("fixed[0] = 2").getCause());
    }

    @Test
    void aMapsEntriesAreNotHiddenByItsMethods() throws Exception {
        assertEquals("large", engine.eval("map.size"));
        assertEquals(either("the index 'isEmpty' does not exist", null), caughtFrom("return map.isEmpty"));
    }

    @Test
    void findsIntegerKeys() throws Exception {
        Map<Integer, String> names = new TreeMap<>(Map.of(1, "one"));
        engine.put("names", names);
        engine.eval("names[1] = names[1] + \"!\";");
        assertEquals(Map.of(1, "one!"), names);
    }

    @Test
    void theMethodsOfACollectionOfIntegersGetIntegers() throws Exception {
        Map<Integer, Integer> totals = new HashMap<>(Map.of(1, 5, 2, 0));
        engine.put("totals", totals);
        assertEquals(
                List.of(1L, 5L),
                engine.eval(
                        "list.add(0, 7); list.add(8); totals.put(2, 6); return [list.indexOf(10), totals.get(1)];"));
        assertEquals(List.of(7, 10, 20, 8), list);
        assertEquals(Map.of(1, 5, 2, 6), totals);
    }

    @Test
    void takesAFloatAsAnIndexAndDeletesAnEntry() throws Exception {
        assertEquals(20L, engine.eval("delete map.size; list[2.0 / 2]"));
        assertEquals(Map.of(), map);
    }

    @Test
    void aLambdaServesAsABuiltInsCallback() throws Exception {
        engine.put("descending", either((Comparator<Long>) (a, b) -> Long.compare(b, a), (BiPredicate<Long, Long>)
                (a, b) -> a > b));
        assertEquals(List.of(3L, 2L, 1L), engine.eval(local("a", "[1, 3, 2]") + " a.sort(descending); a"));
    }

    @Test
    void loopsOverThem() throws Exception {
        engine.put("letters", new TreeSet<>(Set.of("a", "b")));
        String squirrel = """
                local seen = "";
                foreach (all in [list, numbers, map, letters, letters.stream()]) foreach (k, v in all) seen += k + "=" + v + " ";
                seen""";
        String tjs2 = """
                var seen = "";
                for (var all = letters.iterator(); all.hasNext(); ) seen += all.next() + " ";
                seen""";
        assertEquals(
                either("0=10 1=20 0=1 1=2 2=3 size=large 0=a 1=b 0=a 1=b ", "a b "),
                engine.eval(either(squirrel, tjs2)));
    }

    @Test
    void copiesThemIntoTheLanguagesOwn() throws Exception {
        engine.put("data", Map.of("rows", List.of(array), "bytes", new byte[] {1, -1}));
        engine.eval(define("copy", "Java.from(data)") + " copy.rows[0].push(4);");
        assertEquals(List.of(1L, 2L, 3L, 4L), engine.eval("copy.rows[0]"));
        assertEquals(255L, engine.eval("copy.bytes[1]"));
        assertArrayEquals(new byte[] {1, -1}, ((ScriptValue) engine.eval("copy.bytes")).as(byte[].class));
        engine.put("own", engine.copyIn(list));
        assertEquals(20L, engine.eval("own.pop()"));
        assertEquals(2, list.size());
    }

    @Test
    void copyingACycleIsAnError() {
        List<Object> cycle = new ArrayList<>();
        cycle.add(cycle);
        assertContains(
                "limit.nesting",
                assertThrows(DonguriException.class, () -> engine.copyIn(cycle)).reason());
    }
}
