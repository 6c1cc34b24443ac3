package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeFunction;
import io.donguri.api.Options;
import io.donguri.testing.EachMode;
import io.donguri.testing.Lang;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.script.Bindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code BigDecimal} and {@code BigInteger}, by default and with {@code decimals=exact}. */
public class BigNumbersTest extends EachMode {
    private static final Options EXACT = Options.none().with("decimals", "exact");
    private static final BigDecimal WIDE = new BigDecimal("12345678901234567.89");
    private static final BigDecimal PRICE = new BigDecimal("19.90");
    private static final BigInteger HUGE = new BigInteger("18446744073709551615");

    public static final class Ledger {
        public BigDecimal total;

        public BigDecimal decimal(BigDecimal value) {
            return value;
        }

        public BigInteger whole(BigInteger value) {
            return value;
        }

        public long count(long value) {
            return value;
        }

        public double real(double value) {
            return value;
        }

        public BigDecimal first(List<BigDecimal> values) {
            return values.get(0);
        }

        public String show(double value) {
            return "double";
        }

        public String show(Object value) {
            return value.toString();
        }
    }

    private static Map<String, Object> with(Object x) {
        NativeFunction same = call -> call.get(0, BigDecimal.class);
        return Map.of("x", x, "ledger", new Ledger(), "same", same);
    }

    @Test
    void aNumberThatNoDoubleHoldsArrivesWithItsValue() throws Exception {
        for (Number x : List.of(
                WIDE,
                HUGE,
                HUGE.add(BigInteger.ONE),
                new BigDecimal("0.1000000000000000055511151231257827021181583404541015625"),
                new BigDecimal("1e400"))) {
            for (String script : List.of(
                    "x",
                    "[x][0]",
                    table("a", "x") + ".a",
                    fn("id", "v", "v") + " id(x)",
                    local("v", "0") + repeat(3, "v = v + 1; v = x;") + " v")) {
                assertGives(x, script, Options.none(), with(x));
            }
            assertGives(x.toString(), "ledger.show(x)", Options.none(), with(x));
        }
        for (String script :
                List.of("ledger.decimal(x)", "ledger.first([x])", "ledger.total = x; ledger.total", "same(x)")) {
            assertGives(WIDE, script, Options.none(), with(WIDE));
        }
        assertGives(HUGE, "ledger.whole(x)", Options.none(), with(HUGE));
        Bindings foreign = bindings("x", WIDE);
        engine.eval(define("y", "x"), foreign);
        assertEquals(WIDE, foreign.get("y"));
    }

    @Test
    void itIsAFloatToTheScript() throws Exception {
        List<String> scripts = List.of(
                "[x + 1, x - 0.5, 2 * x, x / x, x % 10, -x, typeof x, \"\" + x, !x, x == x, x > 5, x < 0.5, x == null]",
                local("v", "x") + " v++; v += x; v",
                local("a", "[x, 1, 1e30]") + " a.sort(); a[1] == x",
                "ledger.real(x)",
                either(
                        "[x.tointeger(), x.tofloat(), x.tostring(), sqrt(x), format(\"%.1f %d\", x, x)]",
                        "[int x, real x, +x, x \\ 2, x & 255, Math.sqrt(x), \"%.1f %d\".sprintf(x, x), x instanceof 'Number']"));
        for (String script : scripts) {
            use(Options.none(), with(WIDE.doubleValue()));
            assertGives(engine.eval(script), script, Options.none(), with(WIDE));
        }
    }

    @Test
    void aNumberThatADoubleHoldsBecomesOne() throws Exception {
        assertGives(19.9, "x", Options.none(), with(PRICE));
        assertGives(5L, "x", Options.none(), with(BigInteger.valueOf(5)));
        assertGives(
                "100000000000000000000",
                "Java.to(x, \"BigInteger\").toString()",
                Options.none(),
                with(BigInteger.TEN.pow(20)));
    }

    @Test
    void narrowingIsRefused() {
        assertRefused("cannot call", "ledger.count(x)", Options.none(), with(WIDE));
        assertRefused("cannot call", "ledger.count(x)", EXACT, with(HUGE));
        assertRefused("cannot call", "ledger.whole(x)", EXACT, with(PRICE));
    }

    @Test
    void exactNumbersKeepClassAndScale() throws Exception {
        for (Number x : List.of(PRICE, WIDE, HUGE, BigInteger.TEN, BigDecimal.TEN, new BigDecimal("0.00"))) {
            assertGives(List.of(x, x.toString(), x.toString()), "[x, \"\" + x, ledger.show(x)]", EXACT, with(x));
        }
        assertGives(List.of(10L, 10.0), "[ledger.count(x), ledger.real(x)]", EXACT, with(new BigDecimal("10.00")));
    }

    @Test
    void exactArithmeticIsBigDecimals() throws Exception {
        Random random = new Random(7);
        for (int i = 0; i < 12; i++) {
            BigDecimal a = new BigDecimal(new BigInteger(90, random).subtract(HUGE.shiftLeft(25)), random.nextInt(9));
            BigDecimal b = BigDecimal.valueOf(random.nextInt(20_000) * 2L - 19_999, random.nextInt(4));
            int scale = Math.max(a.scale(), b.scale());
            assertGives(
                    List.of(
                            a.add(b),
                            a.subtract(b),
                            a.multiply(b),
                            a.divide(b, MathContext.DECIMAL128),
                            a.remainder(b).setScale(scale),
                            a.negate()),
                    "[a + b, a - b, a * b, a / b, a % b, -a]",
                    EXACT,
                    Map.of("a", a, "b", b));
        }
    }

    @Test
    void theScriptsOwnNumbersCountAsTheyAreWritten() throws Exception {
        assertGives(
                Stream.of("59.70", "21.890", "0.10", "19.9", "1.90")
                        .map(BigDecimal::new)
                        .toList(),
                "[x * 3, 1.1 * x, 20 - x, x / 1.0, x % 3]",
                EXACT,
                with(PRICE));
        assertGives(
                new BigDecimal("200.00"),
                local("sum", "0") + repeat(10, "sum += x;") + " sum++; sum",
                EXACT,
                with(PRICE));
        assertGives(new BigDecimal("39.80"), local("t", table("a", "x")) + " t.a += x; t.a", EXACT, with(PRICE));
    }

    @Test
    void wholeNumbersStayWhole() throws Exception {
        assertGives(
                List.of(
                        HUGE.add(BigInteger.ONE),
                        HUGE.multiply(HUGE),
                        HUGE.negate(),
                        BigInteger.valueOf(5),
                        HUGE.divide(BigInteger.valueOf(5)),
                        new BigDecimal("9223372036854775807.5")),
                "[x + 1, x * x, -x, x % 10, x / 5, x / 2]",
                EXACT,
                with(HUGE));
        assertGives(
                List.of("c", 2L, "two"),
                "[[\"a\", \"b\", \"c\"][x], x & 3, " + either("({ [2] = \"two\" })", "%[2 => \"two\"]") + "[x]]",
                EXACT,
                with(BigInteger.TWO));
    }

    @Test
    void comparisonsAreExact() throws Exception {
        BigDecimal next = WIDE.add(new BigDecimal("0.01"));
        Map<String, Object> globals =
                Map.of("a", WIDE, "b", next, "same", WIDE.setScale(4), "price", PRICE, "zero", new BigDecimal("0.00"));
        assertGives(
                Stream.of(true, false, false, true, true, true, true, true)
                        .map(this::truth)
                        .toList(),
                "[a < b, a >= b, a == b, a == same, price == 19.9, price > 19, zero == 0, !zero]",
                EXACT,
                globals);
        assertGives(
                List.of(1L, PRICE, WIDE, next), local("all", "[b, 1, a, price]") + " all.sort(); all", EXACT, globals);
        assertGives(2L, "switch (a) { case b: return 1; case same: return 2; }", EXACT, globals);
        if (lang != Lang.SQUIRREL2) {
            assertGives(1L, "[b, a].find(same)", EXACT, globals);
        }
    }

    @Test
    void differentNumbersAreDifferentKeysInSquirrel() throws Exception {
        Map<String, Object> globals = Map.of("a", HUGE, "b", HUGE.subtract(BigInteger.ONE), "c", new BigDecimal(HUGE));
        for (Options options : lang == Lang.TJS2 ? List.<Options>of() : List.of(Options.none(), EXACT)) {
            assertGives(
                    List.of(2L, 1L), "local t = {}; t[a] <- 1; t[b] <- 2; return [t.len(), t[c]];", options, globals);
        }
    }

    @Test
    void anExactNumberHasItsJavaMethodsAndTheLanguagesConversions() throws Exception {
        assertGives(new BigDecimal("21.49"), "(x * 1.08).setScale(2, \"HALF_UP\")", EXACT, with(PRICE));
        assertGives(new BigDecimal("0.3"), "Java.to(0.1, \"BigDecimal\") + 0.2", EXACT, Map.of());
        assertGives(12345678901234567L, either("x.tointeger()", "int x"), EXACT, with(WIDE));
        assertGives(either("float", "Real"), "typeof x", EXACT, with(PRICE));
    }

    @Test
    void exactArithmeticIsBounded() {
        assertRefused("division by zero", "x / 0", EXACT, with(PRICE));
        assertRefused("division by zero", "x % 0.0", EXACT, with(PRICE));
        assertRefused("more than 100000 digits", "while (true) x *= x;", EXACT, with(PRICE));
        assertRefused("more than 100000 digits", "x + 1", EXACT, with(new BigDecimal("1e999999999")));
        assertRefused("exponent", "while (true) x *= x;", EXACT, with(new BigDecimal("1e9")));
        assertEquals(
                DonguriException.Kind.STOPPED,
                assertRefused("limit.time", "while (true) x * x;", EXACT.with("limit.time", 50), with(HUGE.pow(2000)))
                        .kind());
    }

    @Test
    void tjs2SavesAnExactNumberOnlyIfItKeepsItsValue(@TempDir Path folder) throws Exception {
        if (lang == Lang.TJS2) {
            Options files = EXACT.with("allow", "files").with("files.root", folder);
            for (String mode : List.of("", "b")) {
                String script = "[x].saveStruct('data', '" + mode + "'); "
                        + (mode.isEmpty() ? "Scripts.evalStorage" : "[].loadStruct") + "('data')";
                assertGives(List.of(19.9), script, files, with(PRICE));
                assertRefused("cannot save 12345678901234567.89 exactly", script, files, with(WIDE));
            }
        }
    }
}
