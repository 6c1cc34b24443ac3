package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.api.ScriptValue;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.SquirrelEngineFactory;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.script.Bindings;
import javax.script.ScriptContext;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.Test;

class NarrowValuesTest {
    @SuppressWarnings("UnicodeInCode") // Users do name members in Japanese.
    public static class Shop {
        public String 名前 = "どんぐり";
        public long takings = 1L << 40;

        public int length(String text) {
            return text.length();
        }

        public String echo(String text) {
            return text;
        }

        public int size(byte[] bytes) {
            return bytes.length;
        }

        public void fail() {
            throw new IllegalStateException("売り切れ");
        }

        @Override
        public String toString() {
            return "店";
        }
    }

    private final DonguriEngine engine =
            new SquirrelEngineFactory().getScriptEngine(Options.none().with("target", "imp"));

    NarrowValuesTest() {
        engine.put("shop", new Shop());
    }

    @Test
    void textCrossesAsUtf8() throws Exception {
        engine.put("挨拶", "こんにちは");
        assertEquals(15L, engine.eval("this[\"挨拶\"].len()"));
        assertEquals("こ", engine.eval("this[\"挨拶\"].slice(0, 3)"));
        assertEquals(12L, engine.eval("shop[\"名前\"].len()"));
        assertEquals("店です", engine.eval("shop + \"です\""));
        assertEquals(9L, engine.eval("shop.size(\"日本語\")"));
        assertEquals(9L, engine.eval("Java.to(\"日本語\", \"String\").len()"));
        engine.eval("this[\"長さ\"] <- function(s) { return s.len() }");
        assertEquals(4L, engine.invokeFunction("長さ", "🌰"));
        assertTrue(engine.getBindings(ScriptContext.ENGINE_SCOPE).keySet().contains("長さ"));
    }

    @Test
    void aHotJavaMethodStillGetsText() throws Exception {
        new SquirrelEngineFactory()
                .getScriptEngine()
                .eval(
                        "for (local i = 0; i < 20000; i++) shop.length(\"a\")",
                        new SimpleBindings(new HashMap<>(Map.of("shop", new Shop()))));
        assertEquals(
                60000L,
                engine.eval("local n = 0; for (local i = 0; i < 20000; i++) n += shop.length(\"日本語\"); return n"));
    }

    @Test
    void viewsAndTheHostsBindingsHoldText() throws Exception {
        Object order = engine.eval("return { \"品\": [\"茶\", \"餅\"] }");
        assertEquals(Map.of("品", List.of("茶", "餅")), order);
        assertEquals(order, Map.of("品", List.of("茶", "餅")));
        assertEquals(Map.of("品", List.of("茶", "餅")).hashCode(), order.hashCode());
        assertEquals("{品=[茶, 餅]}", order.toString());
        assertEquals(1, ((List<?>) ((Map<?, ?>) order).get("品")).indexOf("餅"));
        Bindings bindings = new SimpleBindings(new HashMap<>(Map.of("姓", "山田")));
        engine.eval("this[\"氏名\"] <- this[\"姓\"] + this[\"姓\"].len()", bindings);
        assertEquals("山田6", bindings.get("氏名"));
    }

    @Test
    void errorsCrossAsText() throws Exception {
        assertEquals(
                "駄目",
                assertThrows(DonguriException.class, () -> engine.eval("throw \"駄目\""))
                        .reason());
        assertEquals(
                "the index '鍵' does not exist",
                assertThrows(DonguriException.class, () -> engine.eval("return {}[\"鍵\"]"))
                        .reason());
        assertEquals(
                "java.lang.IllegalStateException: 売り切れ",
                assertThrows(DonguriException.class, () -> engine.eval("shop.fail()"))
                        .reason());
        assertEquals("売り切れ", engine.eval("try { shop.fail() } catch (e) { return e.slice(-12) }"));
    }

    @Test
    void anyBytesSurviveJava() throws Exception {
        engine.eval("""
                function make(bytes) { local s = ""; foreach (b in bytes) s += b.tochar(); return s }
                function same(s, bytes) { return s == make(bytes) && shop.echo(s) == s }
                """);
        Random random = new Random(7);
        byte[] likely = {
            0, 'a', (byte) 0x80, (byte) 0xB2, (byte) 0xC3, (byte) 0xE3, (byte) 0xED, (byte) 0xF0, (byte) 0x9F, -1
        };
        for (int i = 0; i < 2000; i++) {
            byte[] bytes = new byte[random.nextInt(7)];
            for (int j = 0; j < bytes.length; j++) {
                bytes[j] = likely[random.nextInt(likely.length)];
            }
            Object string = engine.invokeFunction("make", (Object) bytes);
            assertArrayEquals(
                    bytes,
                    string instanceof ScriptValue raw
                            ? raw.as(byte[].class)
                            : ((String) string).getBytes(StandardCharsets.UTF_8));
            assertEquals(true, engine.invokeFunction("same", string, bytes));
            assertEquals(true, engine.invokeFunction("same", string.toString(), bytes));
        }
    }

    @Test
    void aCharacterMayBePrintedByteByByte() throws Exception {
        StringWriter out = new StringWriter();
        engine.getContext().setWriter(out);
        engine.eval("foreach (b in \"日本語\") print(b.tochar())");
        assertEquals("日本語", out.toString());
    }

    @Test
    void aLongThatDoesNotFitIsAnErrorWhenItEnters() throws Exception {
        engine.eval("function same(n) { return n }");
        assertEquals((long) Integer.MIN_VALUE, engine.invokeFunction("same", (long) Integer.MIN_VALUE));
        String expected = "does not fit an integer of 32 bits";
        for (Exception error : List.of(
                assertThrows(DonguriException.class, () -> engine.invokeFunction("same", 1L << 31)),
                assertThrows(DonguriException.class, () -> engine.invokeFunction("same", new BigDecimal("5000000000"))),
                assertThrows(DonguriException.class, () -> engine.eval("shop.takings")),
                assertThrows(DonguriException.class, () -> engine.eval("n", new SimpleBindings(Map.of("n", 1L << 40)))),
                assertThrows(DonguriException.class, () -> engine.copyIn(List.of(1L << 40))),
                assertThrows(IllegalArgumentException.class, () -> engine.put("n", 1L << 40)))) {
            assertTrue(error.getMessage().contains(expected), error.getMessage());
        }
        assertNull(engine.get("n"));
    }

    @Test
    void aDoubleIsRoundedButAnAmountThatIsHandedOnIsKept() throws Exception {
        engine.eval("function same(n) { return n }\nfunction isPrice(n) { return n == 19.99 && n * 1 == 19.99 }");
        assertEquals((double) 19.99f, engine.invokeFunction("same", 19.99));
        assertEquals(true, engine.invokeFunction("isPrice", 19.99));
        assertEquals(new BigDecimal("19.99"), engine.invokeFunction("same", new BigDecimal("19.99")));
        assertEquals(true, engine.invokeFunction("isPrice", new BigDecimal("19.99")));
        engine.put("price", new BigDecimal("19.99"));
        assertEquals(engine.eval("19.99 * 3.3"), engine.eval("price * 3.3"));
    }
}
