package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeFunction;
import io.donguri.api.Options;
import io.donguri.api.ScriptValue;
import io.donguri.api.UncheckedScriptException;
import io.donguri.testing.EachEngine;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Tables as records and beans, records as tables, and {@code copyOut}. */
public class DataBindingTest extends EachEngine {
    public record Item(String name, BigDecimal price) {}

    public record Order(long id, List<Item> items, Map<String, List<Integer>> sizes, Optional<TimeUnit> unit) {}

    public record Link(Link next) {}

    public record Tags(List<String> tags, Object more) {}

    public record Positive(int n) {
        public Positive {
            if (n <= 0) {
                throw new IllegalArgumentException("n must be positive");
            }
        }
    }

    public static final class Customer {
        public int age = 20;
        private Item favourite;

        public void setFavourite(Item favourite) {
            this.favourite = favourite;
        }
    }

    public interface Shop {
        Item cheapest();
    }

    public static final class Till {
        public String take(Item item) {
            return item.name;
        }

        public String either(Item item) {
            return "item";
        }

        public String either(Positive number) {
            return "number";
        }

        public String loose(Item item) {
            return "item";
        }

        public String loose(Object any) {
            return "object";
        }

        public String timer(java.util.Date date) {
            return "date";
        }
    }

    private <T> T as(Class<T> type, String value) throws DonguriException {
        return ((ScriptValue) engine.eval(value)).as(type);
    }

    private String item(String price) {
        return table("name", quoted("栗"), "price", price);
    }

    private String order(String price, String size) {
        return table(
                "id",
                "9007199254740993",
                "items",
                "[" + item("1") + ", " + item(price) + "]",
                "sizes",
                table("cap", "[" + size + "]"));
    }

    @Test
    void aTableBecomesARecordAtAnyDepth() throws Exception {
        assertEquals(
                new Order(
                        9007199254740993L,
                        List.of(new Item("栗", BigDecimal.ONE), new Item("栗", new BigDecimal("19.9"))),
                        Map.of("cap", List.of(5)),
                        Optional.empty()),
                as(Order.class, order("19.9", "5")));
    }

    @Test
    void itWorksWhereverOneIsDeclared() throws Exception {
        engine.put("till", new Till());
        engine.put("price", (NativeFunction) call -> call.get(0, Item.class).price);
        engine.eval(fn("cheapest", "", item("2")) + " class Nut { "
                + either("name = \"胡桃\"; price = 3;", "var name = '胡桃', price = 3;") + " function eat() {} }");
        assertEquals(
                List.of("栗", 2L, "胡桃"),
                engine.eval("[till.take(cheapest()), price(cheapest()), till.take(" + construct("Nut()") + ")]"));
        assertEquals(
                new Item("栗", BigDecimal.valueOf(2)),
                engine.getInterface(Shop.class).cheapest());
        assertEquals(
                "the member price must be BigDecimal, not " + either("string", "String"),
                caughtFrom("till.take(" + item("\"x\"") + ")"));
    }

    @Test
    void theErrorNamesTheMemberThatDoesNotFit() {
        Map.of(
                        order("[]", "5"), "items[1].price must be BigDecimal",
                        order("1", "5, 3000000000"),
                                "sizes.cap[1] must be Integer, not " + either("integer", "Integer") + " 3000000000",
                        order("1", "5").replace("price", "prise"), "items[0].price is missing",
                        table("id", "1", "items", "[]", "sizes", table(), "unti", quoted("DAYS")),
                                "unti is not one that Order can take")
                .forEach((value, part) -> assertContains(
                        "the member " + part,
                        assertThrows(ClassCastException.class, () -> as(Order.class, value))
                                .getMessage()));
    }

    @Test
    void aBeanKeepsItsDefaultsAndTakesNothingUnknown() throws Exception {
        Customer customer = as(Customer.class, table("favourite", item("1")));
        assertEquals(List.of(20, "栗"), List.of(customer.age, customer.favourite.name));
        assertEquals(7, as(Customer.class, table("age", "7")).age);
        assertContains(
                "the member agee",
                assertThrows(ClassCastException.class, () -> as(Customer.class, table("agee", "7")))
                        .getMessage());
        assertContains(
                "the member age must be int",
                assertThrows(ClassCastException.class, () -> as(Customer.class, table("age", "1.5")))
                        .getMessage());
    }

    @Test
    void anOverloadThatTakesTheTableAsItIsWins() throws Exception {
        engine.put("till", new Till());
        assertEquals(
                List.of("object", "item", "number"),
                engine.eval("[till.loose(" + item("1") + "), till.either(" + item("1") + "), till.either("
                        + table("n", "1") + ")]"));
        assertContains("cannot call Till.timer", caughtFrom("till.timer(" + table("time", "1") + ")"));
    }

    @Test
    void aRecordDoesNotChangeWithItsTable() throws Exception {
        Tags tags = as(Tags.class, define("t", table("tags", "[\"a\"]", "more", table("deep", "[1]"))) + "t");
        engine.eval("t.tags[0] = 5; t.more.deep[0] = 2;");
        assertEquals(new Tags(List.of("a"), Map.of("deep", List.of(1L))), tags);
    }

    @Test
    void itsConstructorTheFilterAndTheLimitsHaveTheirSay() throws Exception {
        assertContains(
                "n must be positive",
                assertThrows(UncheckedScriptException.class, () -> as(Positive.class, table("n", "0")))
                        .getMessage());
        assertContains(
                "limit.nesting",
                assertThrows(
                                UncheckedScriptException.class,
                                () -> as(Link.class, define("t", table("next", "0")) + "t.next = t; t"))
                        .getMessage());
        engine = lang.newEngine(Options.none().withMemberFilter((type, member) -> type != Positive.class));
        assertContains(
                "member filter",
                assertThrows(UncheckedScriptException.class, () -> as(Positive.class, table("n", "1")))
                        .getMessage());
    }

    @Test
    void copyInTakesRecords() throws Exception {
        record Local(Order order) {}
        Order order = new Order(
                1,
                List.of(new Item("栗", new BigDecimal("12345678901234567.89"))),
                Map.of(),
                Optional.of(TimeUnit.DAYS));
        engine.put("data", engine.copyIn(new Local(order)));
        assertEquals(order, as(Order.class, "data.order"));
        assertEquals(2L, engine.eval("++data.order.id"));
        engine.put("list", order.items);
        assertEquals("栗", engine.eval("Java.from(list)[0].name()"));
    }

    @Test
    void copyOutGivesPlainDataThatKeepsItsShape() throws Exception {
        engine.put("day", LocalDate.of(2027, 1, 31));
        ScriptValue value = (ScriptValue) engine.eval(counterObject()
                + define("t", table("list", "[1, 2.5, null, day, obj]", "self", "0")) + "t.self = t; t");
        Map<?, ?> copy = (Map<?, ?>) value.copyOut();
        engine.eval("t.list[0] = 9");
        assertEquals(
                List.of(LinkedHashMap.class, ArrayList.class),
                List.of(copy.getClass(), copy.get("list").getClass()));
        assertEquals(Arrays.asList(1L, 2.5, null, LocalDate.of(2027, 1, 31), Map.of("start", 10L)), copy.get("list"));
        assertSame(copy, copy.get("self"));

        engine.eval("t.list[1] = " + lambda("", "1"));
        assertContains(
                "cannot copy list[1] out",
                assertThrows(UncheckedScriptException.class, value::copyOut).getMessage());
    }

    @SuppressWarnings("ArrayRecordComponent") // Users declare such records.
    public record Nested(
            List<Map<String, List<List<Long>>>> deep,
            List<List<List<Object>>> loose,
            Object[] array,
            List<ScriptValue> live,
            Map<String, ScriptValue> named) {}

    @Test
    void copiesFollowTheDeclaredType() throws Exception {
        engine.eval(define("a", "[1]") + define("b", "[a]"));
        Nested nested = as(
                Nested.class,
                table(
                        "deep",
                        "[" + table("k", "b") + "]",
                        "loose",
                        "[b]",
                        "array",
                        "b",
                        "live",
                        "b",
                        "named",
                        table("k", "a")));
        engine.eval("a[0] = 2;");
        assertEquals("[{k=[[1]]}] [[[1]]] [1]", nested.deep + " " + nested.loose + " " + nested.array[0]);
        assertEquals(List.of(2L), nested.live.get(0).copyOut());
        assertEquals(List.of(2L), nested.named.get("k").copyOut());
    }
}
