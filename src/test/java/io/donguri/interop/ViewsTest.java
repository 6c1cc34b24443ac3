package io.donguri.interop;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.ScriptClass;
import io.donguri.api.ScriptFunction;
import io.donguri.api.ScriptValue;
import io.donguri.api.UncheckedScriptException;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Lang;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.LongBinaryOperator;
import org.junit.jupiter.api.Test;

/** Java using a script's objects. */
public class ViewsTest extends EachEngine {
    public interface Loader {
        String load(String name) throws IOException;
    }

    @SuppressWarnings("unchecked")
    private <T> T eval(String script, Class<? super T> type) throws DonguriException {
        return (T) assertInstanceOf(type, engine.eval(script));
    }

    @Test
    void anArrayIsALiveList() throws Exception {
        List<Object> list = eval(define("a", "[3, 1]") + " a", List.class);
        list.add(2);
        list.add(0, 4L);
        list.sort(null);
        assertEquals(4L, list.remove(3));
        assertEquals("123", engine.eval("\"\" + a[0] + a[1] + a[2]"));
        engine.eval("a.push(null);");
        assertEquals(Arrays.asList(1L, 2L, 3L, null), list);
        assertThrows(IndexOutOfBoundsException.class, () -> list.get(4));
        assertThrows(IndexOutOfBoundsException.class, () -> list.add(5, 0));
        list.clear();
        assertEquals(0L, engine.eval(either("a.len()", "a.count")));
    }

    @Test
    void aTableIsALiveMap() throws Exception {
        Map<Object, Object> map = eval(define("t", table("a", "1", "b", "null")) + " t", Map.class);
        assertNull(map.put("c", 3));
        assertEquals(1L, map.remove("a"));
        assertEquals(3L, engine.eval("t.c"));
        assertEquals(List.of("b", "c"), List.copyOf(map.keySet()));
        assertTrue(map.containsKey("b"));
        for (Object absent : Arrays.asList("a", "len", "", null, 1)) {
            assertFalse(map.containsKey(absent), "contains " + absent);
        }
        map.replaceAll((key, value) -> key);
        assertEquals(Map.of("b", "b", "c", "c"), map);
        map.clear();
        assertEquals(Map.of(), engine.eval("t"));
    }

    @Test
    void anInstanceIsALiveMapThatIsEqualOnlyToItself() throws Exception {
        Map<Object, Object> instance = eval(counterObject() + " obj", Map.class);
        Set<Object> listeners = new HashSet<>(List.of(instance));
        assertNotEquals(instance, engine.eval(construct("Counter()")));
        assertEquals(10L, instance.put("start", 40));
        assertEquals(42L, engine.eval("obj.plus(2)"));
        assertTrue(listeners.contains(engine.get("obj")));
    }

    @Test
    void anObjectHasOneView() throws Exception {
        engine.eval(define("t", table("a", "[]")) + fn("f", "", "1"));
        for (String value : List.of("t", "t.a", "f")) {
            assertSame(engine.eval(value), engine.eval(value));
        }
    }

    @Test
    void toStringIsSafeOnCyclesAndDepth() throws Exception {
        assertEquals(
                "{name=loop, items=[1, {...}]}",
                engine.eval(define("t", table("name", "\"loop\"", "items", "[1]")) + " t.items.push(t); t")
                        .toString());
        String wide = engine.eval(local("a", "[]") + repeat(10_000, "a = [a, a];") + " a")
                .toString();
        assertTrue(wide.startsWith("[[[") && wide.length() < 2_000_000);
    }

    @Test
    void toStringShowsDataAndBytes() throws Exception {
        assertEquals("{start=10}", engine.eval(counterObject() + " obj").toString());
        assertEquals("<01 ff>", engine.copyIn(new byte[] {1, -1}).toString());
        if (lang != Lang.TJS2) {
            assertEquals(
                    "[own]",
                    engine.eval("class A { function _tostring() { return \"own\"; } }; return [A()];")
                            .toString());
        }
    }

    @Test
    void callsAFunctionWithAChosenThis() throws Exception {
        engine.eval(define("name", "\"global\""));
        ScriptFunction greet = eval("return " + lambda("word", "word + \" \" + this.name") + ";", ScriptFunction.class);
        assertEquals("hi global", greet.call("hi"));
        assertEquals("hi table", greet.callOn(engine.eval(table("name", "\"table\"")), "hi"));
        assertEquals("hi Java", greet.callOn(Map.of("name", "Java"), "hi"));
    }

    @Test
    void aFunctionIsAnyFunctionalInterfaceAndComesBackAsItself() throws Exception {
        ScriptFunction add = eval(fn("add", "a, b", "a + b") + " add", ScriptFunction.class);
        LongBinaryOperator operator = add.as(LongBinaryOperator.class);
        assertEquals(5, operator.applyAsLong(2, 3));
        assertEquals(operator, add.as(LongBinaryOperator.class));
        engine.put("back", operator);
        assertSame(add, engine.eval("back"));
        assertThrows(ClassCastException.class, () -> add.as(List.class));
    }

    @Test
    void anInterfaceReportsFailuresAsItsSignatureAllows() throws Exception {
        IOException missing = new IOException("missing");
        engine.put("read", (Loader) name -> {
            throw missing;
        });
        ScriptFunction load = eval("return " + lambda("name", "read(name)") + ";", ScriptFunction.class);
        assertSame(
                missing,
                assertThrows(IOException.class, () -> load.as(Loader.class).load("x")));
        IntSupplier tooBig = eval("return " + lambda("", "1 << 40") + ";", ScriptFunction.class)
                .as(IntSupplier.class);
        assertContains(
                "the result of IntSupplier.getAsInt must be int",
                assertThrows(UncheckedScriptException.class, tooBig::getAsInt)
                        .getCause()
                        .reason());
    }

    @Test
    void constructsAScriptClass() throws Exception {
        String source = either(
                "class Dog { name = null; constructor(n) { name = n; } }",
                "class Dog { var name; function Dog(n) { name = n; } }");
        ScriptValue dog = eval(source + "\nDog", ScriptClass.class).construct("Pochi");
        assertEquals("Pochi", assertInstanceOf(Map.class, dog).get("name"));
        assertEquals(either("instance", "Object"), dog.typeName());
    }

    @Test
    void evaluatesUnderANameWithAChosenContext() throws Exception {
        Object context = engine.eval(counterObject() + " obj");
        engine.eval(define("bonus", "1"));
        assertEquals(16L, engine.eval("plus(5) + bonus", "rule", context));
        assertEquals(1L, engine.eval("bonus", "rule", null));
        assertEquals(
                "rule",
                assertThrows(DonguriException.class, () -> engine.eval("nosuch()", "rule", context))
                        .getFileName());
        assertThrows(IllegalArgumentException.class, () -> engine.eval("1", "rule", "no object"));
    }

    @Test
    void everyOtherLanguageCanUseItsValues() throws Exception {
        engine.eval(lines(
                counterObject(),
                fn("twice", "f, n", "f(f(n))"),
                define("row", "[1, 2]"),
                function("broken", "", raise("boom"))));
        for (Lang otherLang : Lang.values()) {
            DonguriEngine other = otherLang.newEngine();
            other.getBindings(ENGINE_SCOPE).putAll(engine.getBindings(ENGINE_SCOPE));
            assertEquals(12L, other.eval("twice(function(n) { return n * 2; }, 3)"));
            assertEquals(17L, other.eval("row[0] = 5; obj.plus(row[1]) + row[0]"));
            assertEquals(11L, other.eval("(" + (otherLang == Lang.TJS2 ? "new " : "") + "Counter()).plus(1)"));
            assertSame(engine.get("row"), other.eval("row"));
            assertEquals(
                    "boom",
                    assertThrows(DonguriException.class, () -> other.eval("broken()"))
                            .reason());
        }
    }
}
