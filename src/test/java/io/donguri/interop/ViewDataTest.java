package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.api.UncheckedScriptException;
import io.donguri.testing.EachMode;
import io.donguri.testing.Lang;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.script.Bindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Comparing, hashing, printing and serializing views, whatever shape a script has given the data. */
public class ViewDataTest extends EachMode {
    public record Box(Object contents) {}

    @SuppressWarnings("BanSerializableRead") // It reads what it has just written.
    private static Object stored(Object value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        assertFalse(bytes.toString(StandardCharsets.ISO_8859_1).contains("donguri"), "a class of ours was written");
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    /** Wraps an innermost array again and again. */
    private List<?> nested(int times, String innermost, String wrapping) throws DonguriException {
        return (List<?>) engine.eval(
                function("make", "", local("a", innermost) + repeat(times, "a = " + wrapping + ";") + " return a;")
                        + " make()");
    }

    private List<?> ring(int size, String last) throws DonguriException {
        return (List<?>) engine.eval(function(
                        "make",
                        "",
                        local("end", "[" + last + "]") + local("a", "end") + repeat(size - 1, "a = [1, a];")
                                + " end.push(a); return a;")
                + " make()");
    }

    private static void assertStopped(Executable operation) {
        assertEquals(
                DonguriException.Kind.STOPPED,
                assertThrows(UncheckedScriptException.class, operation)
                        .getCause()
                        .kind());
    }

    @Test
    void viewsAgreeWithJavasCollections() throws Exception {
        List<?> view = (List<?>) engine.eval("[1, 2.5, null, \"茶\", [], " + table("a", "[1]", "b", table()) + "]");
        List<?> plain = Arrays.asList(1L, 2.5, null, "茶", List.of(), Map.of("a", List.of(1L), "b", Map.of()));
        assertEquals(plain, view);
        assertEquals(view, plain);
        assertEquals(plain.hashCode(), view.hashCode());
        assertEquals(plain.subList(3, 6).hashCode(), view.subList(3, 6).hashCode());
        assertEquals(view.subList(3, 6), plain.subList(3, 6));
        assertEquals(List.of(5, 2, -1), List.of(view.indexOf(plain.get(5)), view.lastIndexOf(null), view.indexOf(1)));
        Map<?, ?> table = (Map<?, ?>) view.get(5);
        assertEquals(((Map<?, ?>) plain.get(5)).entrySet(), table.entrySet());
        assertEquals(plain.get(5).hashCode(), table.entrySet().hashCode());
        assertEquals("[a, b] [[1], {}] [a=[1], b={}]", table.keySet() + " " + table.values() + " " + table.entrySet());
        assertTrue(table.containsValue(List.of(1L)) && !table.containsValue("a"));
        assertNotEquals(table, Map.of("a", List.of(2L), "b", Map.of()));
        assertNotEquals(table, Map.of("a", List.of(1L), "c", Map.of()));
        view.subList(1, 4).clear();
        assertTrue(view.remove(List.of()));
        assertEquals("[1, {a=[1], b={}}]", view.toString());
    }

    @Test
    void deepAndSharedDataNeedsNoStackAndLittleTime() throws Exception {
        for (String wrapping : List.of("[a]", "[a, a]", "[" + table("x", "a", "y", "a") + "]")) {
            List<?> one = nested(20_000, "[1]", wrapping);
            List<?> same = nested(20_000, "[1]", wrapping);
            assertTrue(one.equals(same) && one.hashCode() == same.hashCode() && one.contains(same.get(0)), wrapping);
            assertFalse(one.equals(nested(20_000, "[2]", wrapping)), wrapping);
        }
    }

    @Test
    void cyclesAreEqualIfNoPathTellsThemApart() throws Exception {
        List<?> one = ring(1009, "1");
        List<?> same = ring(1013, "1");
        assertTrue(one.equals(same) && one.hashCode() == same.hashCode());
        assertFalse(one.equals(ring(1013, "2")));
    }

    @Test
    void aCycleMayLeadThroughJava() throws Exception {
        engine.put("box", (Function<Object, Box>) Box::new);
        List<List<?>> made = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            engine.put("list", new ArrayList<>());
            made.add((List<?>) engine.eval(define("a", "[list, list]") + " list.add(a); list.add(a); a"));
        }
        assertTrue(made.get(0).equals(made.get(1))
                && made.get(0).hashCode() == made.get(1).hashCode());
        assertEquals("[[[...], [...]], [[...], [...]]]", made.get(0).toString());

        Object boxed = engine.eval("a = []; a.push(box(a)); a.push(box(a)); a");
        assertEquals("[Box[contents=[...]], Box[contents=[...]]]", boxed.toString());
        assertContains(
                "limit.reentry",
                assertThrows(UncheckedScriptException.class, boxed::hashCode).getMessage());
        assertTrue(nested(60, "[]", "[box(a), box(a)]").toString().length() < 3_000_000);
    }

    @Test
    void anInterruptStopsEachWalk() throws Exception {
        List<?> one = nested(100_000, "[]", "[a, 1]");
        List<?> same = nested(100_000, "[]", "[a, 1]");
        List<?> wide = nested(30, "[]", "[a, a]");
        Thread.currentThread().interrupt();
        try {
            assertStopped(one::hashCode);
            assertStopped(() -> assertTrue(one.equals(same)));
            assertStopped(() -> assertTrue(one.contains(same.get(0))));
            assertContains("interrupted", wide.toString());
        } finally {
            assertTrue(Thread.interrupted());
        }
    }

    @Test
    void aLimitStopsAWalkThatHasNoEnd() throws Exception {
        // Each box hashes its contents anew, so this has 2^60 paths.
        use(Options.none().with("limit.steps", 20_000), Map.of("box", (Function<Object, Box>) Box::new));
        List<?> boxes = nested(60, "[]", "[box(a), box(a)]");
        assertStopped(boxes::hashCode);
        engine.put("boxes", boxes);
        assertEquals(
                DonguriException.Kind.STOPPED,
                failureOf("Java.to([boxes], \"Set\")").kind());
    }

    @Test
    void viewsSerializeAsPlainDeepCopies() throws Exception {
        LocalDate day = LocalDate.of(2030, 1, 31);
        BigDecimal wide = new BigDecimal("12345678901234567.89");
        use(Options.none(), Map.of("day", day, "wide", wide));
        Object copy = stored(engine.eval(table("z", "[1, null, day, wide]", "a", table("n", quoted("茶")))));
        assertEquals(Map.of("z", Arrays.asList(1L, null, day, wide), "a", Map.of("n", "茶")), copy);
        assertEquals(LinkedHashMap.class, copy.getClass());
        assertEquals(List.of("z", "a"), List.copyOf(((Map<?, ?>) copy).keySet()));
        assertEquals(ArrayList.class, ((Map<?, ?>) copy).get("z").getClass());
        assertEquals(Map.of("start", 10L), stored(engine.eval(counterObject() + " obj")));
        assertArrayEquals(new byte[] {1, 2}, (byte[]) stored(engine.copyIn(new byte[] {1, 2})));
    }

    @Test
    void cyclesAndSharingSurviveSerializing() throws Exception {
        Map<?, ?> copy = (Map<?, ?>) stored(engine.eval(define("t", table("items", "[]")) + " t.items.push(t); t"));
        assertSame(copy, ((List<?>) copy.get("items")).get(0));
        List<?> shared = (List<?>) stored(nested(60, "[]", "[a, a]"));
        assertSame(shared.get(0), shared.get(1));
    }

    @Test
    void whatCannotBeSerializedSaysWhy() throws Exception {
        List<?> deep = nested(20_000, "[]", "[a]");
        assertContains(
                "limit.nesting",
                assertThrows(UncheckedScriptException.class, () -> stored(deep)).getMessage());
        if (lang != Lang.TJS2) {
            Object keyed = engine.eval("local t = {}; t[[]] <- 1; return t;");
            assertContains(
                    "key of the type array",
                    assertThrows(UncheckedScriptException.class, () -> stored(keyed))
                            .getMessage());
        }
    }

    @Test
    @SuppressWarnings("JavaUtilDate")
    void allThatAScriptLeavesInAHostsBindingsCanBeSerialized() throws Exception {
        Bindings store = bindings("list", new ArrayList<>());
        engine.eval(
                lines(
                        counterObject(),
                        fn("f", "", "1"),
                        define("method", "list.size"),
                        define("nothing", "list.clear()"),
                        define("mixed", "[f, list.clear()]"),
                        either(
                                "function g() { yield 1; } gen <- g(); thread <- newthread(f); weak <- obj.weakref(); re <- regexp(\"a\");",
                                "var unset; property p { getter { return 1; } } var re = /a/, when = new Date(); when.setTime(5000);"),
                        define("all", root())),
                store);
        Map<?, ?> copy = (Map<?, ?>) stored(new HashMap<>(store));
        assertEquals(store.keySet(), copy.keySet());
        assertNull(copy.get("f"));
        assertNull(copy.get("nothing"));
        assertEquals(Arrays.asList(null, null), copy.get("mixed"));
        assertEquals(either(null, new Date(5000)), copy.get("when"));
    }
}
