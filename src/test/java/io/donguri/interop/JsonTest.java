package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.testing.EachMode;
import io.donguri.testing.Lang;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest extends EachMode {
    private Object roundTrip(String text) throws DonguriException {
        engine.put("text", text);
        return engine.eval("JSON.stringify(JSON.parse(text))");
    }

    private DonguriException refusalOf(String text) {
        engine.put("text", text);
        return failureOf("JSON.parse(text)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "true",
                "[false,1,0]",
                "{}",
                "[]",
                "\"\"",
                "{\"\":{\"\":1}}",
                "{\"len\":1,\"count\":2,\"0\":3}",
                "[9223372036854775807,-9223372036854775808,9007199254740993,123456789012345678901234567890]",
                "[1.0,-0.0,0.1,12345678.9,1.0E-7,1.5E300,2.0E23,100000000000.0]",
                "{\"名前\":\"どんぐり🌰\",\"escapes\":\"\\\"\\\\\\n\\u0000\\u001F\",\"half\":\"\\ud83c\"}"
            })
    void textSurvivesARoundTrip(String text) throws Exception {
        assertEquals(text, roundTrip(text));
    }

    @Test
    void parsedDataIsTheLanguagesOwn() throws Exception {
        assertGives(
                List.of(9007199254740994L, 100.0, "yes", 2L, 7L),
                local("d", "JSON.parse(text)") + either("d.more <- 7;", "d.more = 7;")
                        + "return [d.id + 1, d.real, d.ok && d.ok == true ? \"yes\" : \"no\", d.list."
                        + either("len()", "count") + ", d.more];",
                Options.none(),
                Map.of(
                        "text",
                        "\uFEFF {\"id\": 1, \"id\": 9007199254740993, \"real\": 1e2, \"ok\": true, \"list\": [null, {}]}\r\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                | line 1, column 1: the text is empty
            [1,]              | line 1, column 4: Unexpected character (']'
            {¶  "名": 1,¶  b: 2} | line 3, column 3: Unexpected character ('b'
            [1] 2             | line 1, column 5: there is more text
            {"a": [1          | line 1, column 9: the text ends too early
            ['a']             | line 1, column 2
            [01]              | Leading zeroes
            [NaN]             | Non-standard token 'NaN'
            [1e999]           | line 1, column 2: a number is too large
            [1] // so         | line 1, column 5
            """)
    void anErrorHasItsLineAndColumn(String text, String part) {
        String reason = refusalOf(text.replace("¶", "\r\n")).reason();
        assertContains(part, reason);
        assertFalse(reason.contains("Feature") || reason.contains("Source"), reason);
    }

    @Test
    void theLimitsHold() throws Exception {
        assertEquals(
                400, roundTrip("[".repeat(200) + "]".repeat(200)).toString().length());
        assertEquals(
                Optional.of("limit.nesting"),
                refusalOf("[{\"a\":".repeat(100_000)).limit());
        assertContains("more than 1000 characters", refusalOf("1".repeat(1001)).reason());
        assertEquals(
                Optional.of("limit.nesting"),
                failureOf(local("a", "[]") + repeat(200, "a = [a];") + "JSON.stringify(a)")
                        .limit());

        use(Options.none().with("limit.size", 1000), Map.of());
        assertEquals(
                Optional.of("limit.size"),
                refusalOf("[" + "0,".repeat(1000) + "0]").limit());
        assertEquals(
                Optional.of("limit.size"),
                failureOf(local("a", "[]") + repeat(100, "a = [a, a];") + "JSON.stringify(a)")
                        .limit());
    }

    @Test
    void whatJsonCannotSayIsAnErrorThatNamesItsPlace() throws Exception {
        engine.eval(define("d", table("items", "[1, " + table("x", "1") + "]")));
        engine.put("nan", Double.NaN);
        engine.put("thing", new Object());
        Map.of(
                        "d",
                        "holds itself",
                        lambda("", "1"),
                        "is of the type",
                        "nan",
                        "is NaN",
                        "thing",
                        "is a Java Object",
                        either("blob(1)", "new Date()"),
                        "is of the type")
                .forEach((value, fault) -> assertContains(
                        "JSON.stringify: items[1].x " + fault,
                        failureOf("d.items[1].x = " + value + "; JSON.stringify(d)")
                                .reason()));
        assertEquals("[[1],[1]]", engine.eval(local("a", "[1]") + "JSON.stringify([a, a])"));
        assertContains("no replacer", failureOf("JSON.stringify(1, 2)").reason());
    }

    @Test
    void integerKeysBecomeNamesUnlessTheyWouldClash() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        assertEquals("{\"1\":2}", engine.eval("JSON.stringify({ [1] = 2 })"));
        assertContains(
                "two keys",
                failureOf("JSON.stringify({ [1] = 2, [\"1\"] = 3 })").reason());
        assertContains(
                "a key of the type float",
                failureOf("JSON.stringify({ [1.5] = 2 })").reason());
    }

    @Test
    void anInstanceGivesItsDataAndAnIndentGivesLines() throws Exception {
        assertEquals(
                "[\n  {\n    \"start\": 10\n  },\n  [],\n  {}\n]",
                engine.eval(counterObject() + "JSON.stringify([obj, [], " + table() + "], null, 2)"));
    }

    @Test
    void javasDataIsWrittenToo() throws Exception {
        engine.put(
                "data",
                List.of(
                        Map.of(TimeUnit.DAYS, new int[] {1}),
                        new DataBindingTest.Item("栗", new BigDecimal("12345678901234567.89")),
                        LocalDate.of(2027, 1, 31),
                        true));
        assertEquals(
                "[{\"DAYS\":[1]},{\"name\":\"栗\",\"price\":12345678901234567.89},\"2027-01-31\"," + either("true", "1")
                        + "]",
                engine.eval("JSON.stringify(data)"));
    }

    @Test
    void withExactDecimalsMoneyKeepsItsDigits() throws Exception {
        use(Options.none().with("decimals", "exact"), Map.of());
        assertEquals(
                "[59.70,0.3]",
                engine.eval(local("a", "JSON.parse(\"[19.90, 0.1]\")") + "JSON.stringify([a[0] * 3, a[1] + 0.2])"));
    }

    @Test
    void aNarrowBuildGetsItsOwnNumbersAndBytes() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        use(Options.none().with("integers", 32).with("floats", 32).with("strings", "bytes"), Map.of());
        assertEquals("{\"名\":[0.1,2147483647]}", roundTrip("{\"\\u540d\":[0.1,2147483647]}"));
        assertEquals(3L, engine.eval("JSON.parse(@\"\"\"\\u540d\"\"\").len()"));
        assertContains("32 bits", refusalOf("2147483648").reason());
    }
}
