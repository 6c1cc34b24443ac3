package io.donguri.tools;

import static io.donguri.testing.DebugClient.await;
import static io.donguri.testing.DebugClient.refusalOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.testing.Lang;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** What an editor sees and changes in a script that has stopped. */
public class InspectionTest extends Attached {
    public record Price(BigDecimal amount, LocalDate due) {}

    public static final class Order {
        public final List<Object> items = new ArrayList<>(
                List.of("どんぐり", new Price(new BigDecimal("12345678901234567.89"), LocalDate.of(2027, 1, 31))));
        public int count = 2;
        int calls;

        public String getTotal() {
            return "call " + ++calls;
        }

        @Override
        public String toString() {
            return getTotal();
        }
    }

    @Test
    void onlyTheVariablesInScopeAreShown() throws Exception {
        runToMark(
                "function f(p) {",
                "{ " + local("gone", "1") + " }",
                local("x", "2"),
                "{ " + local("x", "3"),
                "p += x; //!",
                "}",
                local("later", "4"),
                "return p; }",
                "return f(10);");
        assertEquals(Map.of("p", "10", "x", "3"), editor.values(0, "Locals"));
        assertEquals("13", editor.evaluate(0, "p + x"));
        assertEquals(13L, finish());
    }

    @Test
    void assignmentsTakeEffectInAnyFrame() throws Exception {
        runToMark(
                define("rate", "1"),
                "function inner(n) {",
                "return n * rate; //!",
                "}",
                "function outer() { " + local("extra", "0.5") + local("list", "[1, 2]") + local("got", "inner(1)"),
                "return got + extra + list[1]; }",
                "return outer();");
        assertContains("is missing", refusalOf(editor.assign(editor.open(0, "Locals"), "n", " ")));
        await(editor.assign(editor.open(0, "Locals"), "n", "n + 6"));
        await(editor.assign(editor.open(0, "Globals"), "rate", "100"));
        await(editor.assign(editor.open(1, "Locals", "list"), "[1]", "20"));
        editor.evaluate(1, "extra = 3");
        assertEquals(723L, finish());
    }

    @Test
    void aCapturedVariableIsTheSameInBothFunctions() throws Exception {
        assumeTrue(lang == Lang.SQUIRREL);
        runToMark(
                "local n = 1", "local f = function() {", "return n //!", "}", "local first = f()", "return first + n");
        await(editor.assign(editor.open(0, "Captured"), "n", "21"));
        assertEquals(42L, finish());
    }

    @Test
    void javaObjectsOpenWithoutACallOfTheirs() throws Exception {
        Order order = new Order();
        engine.put("order", order);
        runToMark("return order.count; //!");
        assertEquals("<property>", editor.values(0, "Globals", "order").get("total"));
        assertEquals("\"どんぐり\"", editor.values(0, "Globals", "order", "items").get("[0]"));
        assertEquals(
                Map.of("amount", "12345678901234567.89", "due", "2027-01-31"),
                editor.values(0, "Globals", "order", "items", "[1]"));
        assertContains("no variable or stored member", refusalOf(editor.ask(0, "order.total", "hover")));
        assertEquals(List.of("total"), editor.complete("order.tot"));
        assertEquals(0, order.calls);

        assertEquals("\"call 1\"", editor.evaluate(0, "order.total"));
        await(editor.assign(editor.open(0, "Globals", "order"), "count", "5"));
        assertEquals(5L, finish());
    }

    @Test
    void aFloatIsShownWithAllItsDigits() throws Exception {
        runToMark("return 0; //!");
        assertEquals(
                "[1234567.89, 0.30000000000000004, 100.0, 1e+30]",
                editor.evaluate(0, "[1234567.89, 0.1 + 0.2, 100.0, 1000000000000000.0 * 1000000000000000.0]"));
    }

    @Test
    void anOctetIsShownLikeAnyValue() throws Exception {
        assumeTrue(lang == Lang.TJS2);
        runToMark("function f(data, list) {", "return 0; //!", "}", "f(<% 01 ff %>, [<% 02 %>]);");
        assertEquals(Map.of("data", "<% 01 ff %>", "list", "[<% 02 %>]"), editor.values(0, "Locals"));
        assertEquals("<% 01 ff %>", await(editor.ask(0, "data", "hover")).getResult());
        assertEquals(List.of(), editor.complete("data.x"));
    }

    @Test
    void aStringIsShownAsALiteralThatGivesIt() throws Exception {
        runToMark("return 0; //!");
        String shown = editor.evaluate(0, "\"\\x01\" + \"beg\\t1🌰\"");
        assertEquals("\"\\x01\\x62\\x65g\\t1🌰\"", shown);
        assertEquals(shown, editor.evaluate(0, shown));
    }

    @Test
    void bytesThatAreNoTextAreShownAsEscapes() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        attachTo(options().with("strings", "bytes"));
        runToMark("return 0; //!");
        assertEquals("\"日\\xe6\\x9c\"", editor.evaluate(0, "\"日本\".slice(0, 5)"));
        assertEquals("\"\\xc2\\x85\"", editor.evaluate(0, "\"\\xc2\\x85\""));
    }

    @Test
    void theExpressionOfAMemberGivesItsValue() throws Exception {
        String bag = lang == Lang.TJS2
                ? "%['class' => 1, '鍵' => 2, 'parent' => 3, 'a b' => 4, 'plain' => 5]"
                : "{['class'] = 1, ['鍵'] = 2, ['parent'] = 3, ['a b'] = 4, plain = 5}";
        runToMark(define("bag", bag.replace('\'', '"')), "return 0; //!");
        List<String> values = editor.members(editor.open(0, "Globals", "bag"), null, null).values().stream()
                .map(member -> editor.evaluate(0, member.getEvaluateName()))
                .sorted()
                .toList();
        assertEquals(List.of("1", "2", "3", "4", "5"), values);
    }

    @Test
    void showingAValueRunsNoScriptCode() throws Exception {
        runToMark(
                define("calls", "0"),
                either(
                        "class Shy { a = 1; function _tostring() { ::calls++; return \"\" } function _get(k) { ::calls++; return 0 }"
                                + " function _typeof() { ::calls++; return \"\" } function _nexti(i) { ::calls++; return null } }",
                        "class Shy { var a = 1; property b { getter { return ++calls; } } function missing(s, k, v) { calls++; }"
                                + " function toString() { calls++; } } property top { getter { return ++calls; } }"),
                define("shy", construct("Shy()")) + define("all", "[shy]"),
                "return calls; //!");
        assertEquals("1", editor.values(0, "Globals", "all", "[0]").get("a"));
        assertEquals("1", await(editor.ask(0, "shy.a", "hover")).getResult());
        editor.ask(0, "shy.b", "hover").exceptionally(refused -> null).join();
        editor.complete("shy.b.");
        assertEquals(0L, finish());
    }

    @Test
    void hoveringRunsNoGetterWhateverStandsBeforeTheName() throws Exception {
        assumeTrue(lang == Lang.TJS2);
        runToMark(
                "var calls = 0;",
                "class Box { var size = 3; property next { getter { return ++global.calls; } } }",
                "var box = new Box();",
                "with (box) {",
                "return calls; //!",
                "}");
        assertEquals("3", await(editor.ask(0, ".size", "hover")).getResult());
        assertEquals("<property>", await(editor.ask(0, ".next", "hover")).getResult());
        assertContains("no variable or stored member", refusalOf(editor.ask(0, "2*box.next", "hover")));
        assertContains("no variable or stored member", refusalOf(editor.ask(0, "box&&box.next", "hover")));
        assertEquals("6", await(editor.ask(0, "2 * box.size", "hover")).getResult());
        assertEquals(0L, finish());
    }

    @Test
    void longArraysAndTablesComeInPages() throws Exception {
        runToMark(
                define("list", "[]") + define("names", table()),
                repeat(25_000, either("list.append(i); names[\"k\" + i] <- i;", "list.add(i); names[\"k\" + i] = i;")),
                "return 0; //!");
        var globals = editor.members(editor.open(0, "Globals"), null, null);
        assertEquals(25_000, globals.get("list").getIndexedVariables());
        assertEquals(25_000, globals.get("names").getIndexedVariables());
        int list = globals.get("list").getVariablesReference();
        assertEquals(
                Set.of("[24998]", "[24999]"), editor.members(list, 24_998, 100).keySet());
        assertEquals(
                3,
                editor.members(globals.get("names").getVariablesReference(), 500, 3)
                        .size());
        assertEquals("10000", editor.values(0, "Globals", "list", "<more>").get("[10000]"));
    }

    @Test
    void completionKnowsLocalsGlobalsAndMembers() throws Exception {
        runToMark(
                define("heroes", "1"),
                "function f(hero) {",
                "return hero; //!",
                "}",
                "f(" + table("health", "1", "name", "2") + ");");
        assertEquals(List.of("hero", "heroes"), editor.complete("1 + her"));
        assertEquals(List.of("health"), editor.complete("hero.he"));
    }

    @Test
    void anExpressionIsHeldToTheSandboxAndTheLimits() throws Exception {
        attachTo(options().with("limit.steps", 1000));
        runToMark("function spin() { while (true) {} }", "return 1; //!");
        String reading = either("dofile(\"x.nut\")", "Scripts.execStorage(\"x.tjs\")");
        assertContains("allow=files", refusalOf(editor.ask(0, reading, "repl")));
        assertContains("limit.steps", refusalOf(editor.ask(0, "spin()", "repl")));
        assertEquals(1L, finish());
    }

    @Test
    void anExpressionThatNeverEndsDoesNotHoldTheScript() throws Exception {
        runToMark("function spin() { while (true) {} }", "return 1; //!");
        Future<?> spinning = editor.ask(0, "spin()", "repl");
        assertEquals(1L, finish());
        assertContains("cancelled", refusalOf(spinning));
    }

    @Test
    void theNumbersOfAStopEndWithIt() throws Exception {
        runToMark("return 1; //!");
        finish();
        assertContains("no script is stopped", refusalOf(editor.ask(0, "1", "repl")));
    }

    @Test
    void anObjectThatTheEditorStoresOutlivesItsStopUnderExactLifetimes() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        attachTo(options().with("lifetimes", "exact"));
        runToMark(
                "function f(t) {",
                "local weak = t.weakref() //!",
                "t.list.append(3)",
                "return weak.ref().list.len() }",
                "return f({ list = [] })");
        await(editor.assign(editor.open(0, "Locals"), "t", "{ list = [1, 2] }"));
        assertEquals(3L, finish());
    }
}
