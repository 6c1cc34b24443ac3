package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.donguri.testing.EachEngine;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.script.Bindings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Scripts using the methods, fields and properties of Java objects. */
public class JavaMembersTest extends EachEngine {
    public record Point(int x, int y) {}

    public static class Account {
        public static final int LIMIT = 5;

        public final String id = "A-1";
        public int visits;
        private String owner = "Ann";

        public String getOwner() {
            return owner;
        }

        public void setOwner(String owner) {
            this.owner = owner;
        }

        public boolean isOpen() {
            return true;
        }

        public DayOfWeek getDay() {
            return DayOfWeek.MONDAY;
        }

        public void touch() {
            visits++;
        }

        int hidden() {
            return 1;
        }
    }

    public static class Picker {
        public String of(int n) {
            return "int";
        }

        public String of(String text) {
            return "String";
        }

        public String of(List<?> list) {
            return "List";
        }

        public String of(Object any) {
            return "Object";
        }

        public String run(Runnable task) {
            return "Runnable";
        }

        public String run(Callable<?> task) {
            return "Callable";
        }

        public String both(List<?> list) {
            return "List";
        }

        public String both(Map<?, ?> map) {
            return "Map";
        }

        public String rest(int... numbers) {
            return Arrays.toString(numbers);
        }

        public String day(DayOfWeek day) {
            return day.name();
        }

        public int toInt(int n) {
            return n;
        }

        public byte toByte(byte n) {
            return n;
        }

        public float toFloat(float x) {
            return x;
        }

        public double toDouble(double x) {
            return x;
        }

        public char toChar(char c) {
            return c;
        }

        public BigDecimal toDecimal(BigDecimal x) {
            return x;
        }

        public int sum(List<Integer> numbers) {
            return numbers.stream().mapToInt(Integer::intValue).sum();
        }

        public int total(Map<String, Integer> counts) {
            return sum(List.copyOf(counts.values()));
        }

        public void extend(List<String> words) {
            words.add("more");
        }

        public int twice(UnaryOperator<Integer> step) {
            return step.apply(step.apply(1));
        }
    }

    private final Account account = new Account();

    @BeforeEach
    void bind() {
        engine.put("account", account);
        engine.put("pick", new Picker());
    }

    @Test
    void readsAndWritesFieldsAndProperties() throws Exception {
        engine.put("point", new Point(3, 4));
        engine.eval("account.visits += 2; account.owner = account.owner + \"e\";");
        assertEquals(2, account.visits);
        assertEquals("Anne", account.getOwner());
        assertEquals(either(true, 1L), engine.eval("account.open"));
        assertEquals(7L, engine.eval("point.x + point.y()"));
    }

    @Test
    void refusesWhatIsFinalMissingOrNotPublic() throws Exception {
        assertEquals("the property 'id' of Account is read-only", caughtFrom("account.id = \"B\""));
        assertEquals(
                "Account.visits must be int, not " + either("string", "String"),
                caughtFrom("account.visits = \"many\""));
        assertContains("hidden", caughtFrom("account.hidden()"));
        assertContains("LIMIT", caughtFrom("return account.LIMIT"));
        assertContains("extra", caughtFrom("account.extra = 1"));
        assertEquals(Optional.of("visits"), failureOf("account.vistis").suggestion());
    }

    @Test
    void saysWhyAClassThatIsNotPublicHasNoMembers() {
        record Secret(int value) {}
        engine.put("secret", new Secret(1));
        assertContains("Secret is not public", failureOf("secret.value").getMessage());
    }

    @Test
    void aJavaObjectAndAVoidResultHaveTheLanguagesTypes() throws Exception {
        assertEquals(either("userdata", "Object"), engine.eval("typeof account"));
        assertEquals(either("null", "void"), engine.eval("typeof account.touch()"));
    }

    @Test
    void aMethodKeepsItsObjectWhenItIsPassedAround() throws Exception {
        engine.eval(local("touch", "account.touch") + " touch(); pick.run(account.touch);");
        assertEquals(1, account.visits);
    }

    @Test
    void enumsAreObjectsAndCanBeNamedByAString() throws Exception {
        assertEquals("MONDAY TUESDAY", engine.eval("account.day + \" \" + account.day.plus(1).name()"));
        assertEquals("FRIDAY", engine.eval("pick.day(\"FRIDAY\")"));
        assertContains("day(DayOfWeek)", caughtFrom("pick.day(\"FRYDAY\")"));
    }

    @Test
    @SuppressWarnings("UnnecessaryStringBuilder") // The script appends to it.
    void picksTheClosestOverload() throws Exception {
        assertEquals(
                List.of("int", "Object", "Object", "String", "String", "List", "Callable", "Object"),
                engine.eval("[pick.of(1), pick.of(1 << 40), pick.of(1.0), pick.of(\"a\"), pick.of(null), pick.of([]),"
                        + " pick.run(function() {}), pick.of(account)]"));
        StringBuilder text = new StringBuilder();
        engine.put("text", text);
        assertSame(text, engine.eval("text.append(1).append(\"a\").append(2.5)"));
        assertEquals("1a2.5", text.toString());
    }

    @Test
    void gathersVariableArgumentsOrTakesAnArray() throws Exception {
        assertEquals(
                List.of("[]", "[1]", "[1, 2]", "[3, 4]"),
                engine.eval("[pick.rest(), pick.rest(1), pick.rest(1, 2), pick.rest([3, 4])]"));
    }

    @Test
    void aWrongCallNamesTheMethodTheArgumentsAndTheSignatures() throws Exception {
        assertEquals(
                "cannot call Picker.both with (" + either("integer 1, string", "Integer 1, String")
                        + "); it takes both(List), both(Map)",
                caughtFrom("pick.both(1, \"x\")"));
        assertContains("fits each of both(List), both(Map)", caughtFrom("pick.both(null)"));
    }

    @Test
    void narrowingNeverLosesAValue() throws Exception {
        assertEquals(
                List.of(2L, -128L, 0.5, 3.0, "x", 0.1),
                engine.eval(
                        "[pick.toInt(2.0), pick.toByte(-128), pick.toFloat(0.5), pick.toDouble(3), pick.toChar(\"x\"), pick.toDecimal(0.1)]"));
        for (String call : List.of(
                "toInt(2147483648)",
                "toInt(2.5)",
                "toInt(null)",
                "toInt(\"2\")",
                "toByte(128)",
                "toFloat(1.0e300)",
                "toFloat(16777217)",
                "toDouble(9007199254740993)",
                "toDouble(9223372036854775807)",
                "toChar(\"xy\")")) {
            assertContains("cannot call Picker.", caughtFrom("pick." + call));
        }
    }

    @Test
    void aHotMethodBehavesAsAColdOneDoes() throws Exception {
        engine.eval(repeat(11_000, "pick.toInt(i); pick.toDouble(0.5); pick.day(account.day); account.touch();"));
        assertEquals(11_000, account.visits);
        assertEquals(
                List.of(-7L, 2L, 3.0, "MONDAY"),
                engine.eval("[pick.toInt(-7), pick.toInt(2.0), pick.toDouble(3), pick.day(account.day)]"));
        assertContains("cannot call Picker.toInt", caughtFrom("pick.toInt(1 << 40)"));
    }

    @Test
    void oneHotCallFollowsItsTarget() throws Exception {
        engine.put("list", List.of(1, 2));
        engine.put("map", Map.of("a", 1));
        engine.eval("function sizeOf(x) { return x.size(); }" + repeat(20_000, "sizeOf(list);"));
        engine.eval(define("own", table("size", "function() { return 3; }")));
        assertEquals(List.of(2L, 1L, 3L, 2L), engine.eval("[sizeOf(list), sizeOf(map), sizeOf(own), sizeOf(list)]"));
        assertContains("size", caughtFrom("sizeOf(account)"));
    }

    @Test
    void declaredTypeArgumentsAreHonoured() throws Exception {
        assertEquals(6L, engine.eval("pick.sum([1, 2, 3])"));
        assertEquals(3L, engine.eval("pick.total(" + table("a", "1", "b", "2") + ")"));
        assertEquals(9L, engine.eval("pick.twice(" + lambda("n", "n * 3") + ")"));
        assertContains("cannot call Picker.sum", caughtFrom("pick.sum([1, \"2\"])"));
        assertEquals(List.of("one", "more"), engine.eval(local("words", "[\"one\"]") + " pick.extend(words); words"));
    }

    @Test
    void javaToKeepsAnExactType() throws Exception {
        assertEquals(5, engine.eval("Java.to(5, \"int\")"));
        assertEquals("Object", engine.eval("pick.of(Java.to([1], \"int[]\"))"));
        assertEquals(5.0, engine.eval("pick.toDouble(Java.to(5, \"short\"))"));
        assertArrayEquals(new String[][] {{"a"}}, (String[][]) engine.eval("Java.to([[\"a\"]], \"String[][]\")"));
        assertContains("must be byte", caughtFrom("Java.to(300, \"byte\")"));
    }

    @Test
    void aLambdaOfIntegersGetsIntegers() throws Exception {
        engine.put("next", (Function<Integer, Integer>) n -> n + 1);
        assertEquals(42L, engine.eval("next(Java.to(41, \"int\"))"));
        assertContains("Java.to", caughtFrom("next(41)"));
    }

    @Test
    void bigNumbersAreNumbersAndCountersAreObjects() throws Exception {
        Bindings values = bindings(
                "big",
                BigInteger.ONE.shiftLeft(62),
                "price",
                new BigDecimal("2.50"),
                "hits",
                new AtomicInteger(),
                "c",
                'x');
        assertEquals(
                List.of((1L << 62) + 1, 5.0, 1L, "xy"),
                engine.eval("[big + 1, price * 2, hits.incrementAndGet(), c + \"y\"]", values));
    }
}
