package io.donguri.tree.freeze;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.runtime.FreezeMode;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Garbage;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** Frozen code holds only the cases that it has met. No script may be able to tell, when it then meets others. */
class SpeculationTest extends EachEngine {
    private static final Options PLAIN = Options.none().with("freeze", "never");
    private static final Options EAGER = Options.none().with("freeze", FreezeMode.EAGER);

    private final Set<Class<?>> frozenForms = new HashSet<>();

    @Test
    void typesAndShapesMayChangeAtAnyTime() throws ScriptException {
        for (int seed = 0; seed < 12; seed++) {
            String program = changingProgram(new Random(seed));
            assertEquals(
                    lang.newEngine(PLAIN).eval(program), lang.newEngine(EAGER).eval(program), program);
        }
    }

    /** Random statements on operands that keep one type for a while. What each pass gives or throws is logged. */
    private String changingProgram(Random random) {
        List<String> places = List.of("a", "b", "o.x", "o.y", "::g", "list[1]");
        List<String> operators = List.of("+", "-", "*", "/", "%", "<", "==", "&");
        StringBuilder body = new StringBuilder();
        for (int i = 0; i < 6; i++) {
            String operand = random.nextBoolean() ? pick(random, places) : "counted(" + pick(random, places) + ")";
            String statement = pick(random, List.of("P = V;", "P += V;", "if (V) P++;", "for (LOOP) P -= V;"));
            body.append(statement
                    .replace("LOOP", local("k" + i, "0") + " k" + i + " < 2; k" + i + "++")
                    .replace("P", pick(random, places))
                    .replace("V", "(" + operand + pick(random, operators) + pick(random, places) + ")"));
        }
        StringBuilder phases = new StringBuilder();
        for (int i = 0; i < 8; i++) {
            List<String> values = i == 0 ? List.of("3", "7") : List.of("3", "7", "900", "0", "2.5", "-0.75", "\"4\"");
            String x = pick(random, values);
            String y = pick(random, values);
            phases.append("phase(%s, %s, function() { return %s; });"
                    .formatted(x, y, random.nextBoolean() ? table("x", x, "y", y) : table("z", "0", "y", x, "x", y)));
        }
        return lines(
                        define("g", "1") + define("calls", "0") + define("log", quoted("")),
                        function("counted", "v", "::calls++; return v;"),
                        function("f", "a, b, o, list", body + " return \"\" + a + b + o.x + o.y + ::g + list[1];"),
                        function(
                                "phase",
                                "a, b, make",
                                repeat(
                                        10,
                                        "::g = b; try { ::log += ::f(a, b, make(), [0, a]); } catch (e) { ::log += "
                                                + caughtText() + "; } ::log += \" \" + ::calls + \"\\n\";")),
                        phases + " return log;")
                .replace("::", either("::", "global."));
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void whatAStatementHasDoneBeforeItMeetsANewCaseIsNotDoneAgain() throws ScriptException {
        use(EAGER);
        engine.eval(lines(
                define("calls", "0"),
                function("counted", "v", "calls++; return v;"),
                fn("sum", "a, b", "counted(a) + counted(b) * counted(2)"),
                repeat(50, "sum(1, 2);")));
        assertEquals(6.0, engine.eval("sum(1, 2.5)"));
        assertEquals(153L, engine.get("calls"));
    }

    @Test
    void aFunctionIsFrozenAgainOnlyABoundedNumberOfTimes() throws ScriptException {
        use(EAGER);
        String branches = IntStream.range(0, 20)
                .mapToObj(k -> "if (k == " + k + ") return k + " + k + ";")
                .collect(Collectors.joining());
        engine.eval(function("f", "k", "probe(k);" + branches));
        for (long k = 0; k < 20; k++) {
            for (int call = 0; call < 30; call++) {
                assertEquals(2 * k, invoke("f", k));
            }
        }
        assertTrue(frozenForms.size() > 1 && frozenForms.size() <= 7, frozenForms.size() + " forms");
    }

    @Test
    void aFunctionOfTwoThousandStatementsIsFrozenFromEndToEnd() throws ScriptException {
        use(EAGER);
        String statements = "n = n + 1;".repeat(1_000);
        engine.eval(function("f", "n", "probe(n);" + statements + "probe(n);" + statements + "probe(n); return n;"));
        for (long call = 0; call < 12; call++) {
            assertEquals(2_000 + call, invoke("f", call));
        }
        assertEquals(3, frozenForms.size());
    }

    @Test
    void aFailureBelowFrozenCallsHasTheSameStack() throws ScriptException {
        List<List<DonguriException.Call>> stacks = new ArrayList<>();
        for (Options options : List.of(PLAIN, EAGER)) {
            use(options);
            engine.eval(lines(
                    function("inner", "o", "probe(o);\n return 1 + o.x.y;"),
                    function("middle", "o, n", "if (n > 0) return 1 + middle(o, n - 1);\n return 2 * inner(o);"),
                    fn("outer", "o", "3 + middle(o, 2)"),
                    repeat(50, "outer(" + table("x", table("y", "1")) + ");")));
            stacks.add(failureOf("outer(" + table("x", "null") + ") + 1").callStack());
        }
        assertEquals(6, stacks.get(0).size());
        assertEquals(stacks.get(0), stacks.get(1));
        assertEquals(1, frozenForms.size());
    }

    @Test
    void codeThatFrozeInOneRealmServesOthersAndKeepsNoneAlive() throws Exception {
        use(EAGER);
        CompiledScript script = engine.compile(lines(
                counterObject(),
                local("sum", "0"),
                repeat(50, "obj.start += step; sum = obj.plus(i);"),
                "return sum;"));
        Bindings first = engine.createBindings();
        first.put("step", 1);
        assertEquals(109L, script.eval(first));
        WeakReference<Object> instance = new WeakReference<>(first.get("obj"));
        first = engine.createBindings();
        first.put("step", 0.5);
        assertEquals(84.0, script.eval(first));
        Garbage.assertCollected(instance, "the first realm's instance");
        assertEquals(84.0, script.eval(first));
    }

    @Test
    void aNumberThatChangesInPlaceIsNeverShared() throws ScriptException {
        for (Options options : List.of(PLAIN, EAGER)) {
            use(options);
            engine.eval(lines(
                    define("o", table("n", "1000", "x", "0.5")) + define("g", "1000"),
                    function("grow", "", repeat(20, "o.n += 1; o.x = o.x + 1; g++;")),
                    "grow();",
                    define("copy", either("clone o", "%[]; (Dictionary.assign incontextof copy)(o)")),
                    define("kept", "[o.n, o[\"x\"], g]"),
                    either("foreach (value in o) kept.append(value);", "kept.push(copy.n, copy.x);")));
            Object seenByJava = engine.get("g");
            Map<?, ?> view = (Map<?, ?>) engine.get("o");
            engine.eval("grow();");
            assertEquals(1020L, seenByJava);
            assertEquals(Map.of("n", 1020L, "x", 20.5), engine.get("copy"));
            assertEquals(List.of(1020L, 20.5, 1020L, 1020L, 20.5), engine.get("kept"));
            assertEquals(List.of(1040L, 40.5), List.copyOf(view.values()));
            assertEquals(1040L, view.remove("n"));
            assertContains(either("'float'", "40.5"), failureOf("o.x();").reason());
        }
    }

    @Test
    void eachCallFromJavaBeginsAfresh() throws Exception {
        use(Options.none().with("limit.reentry", 4));
        engine.put("again", (Consumer<Long>) n -> assertEquals(n, invoke("down", n)));
        engine.eval(
                lines(function("down", "n", "if (n > 0) again(n - 1); return n;"), function("fail", "", raise("no"))));
        for (int round = 0; round < 10; round++) {
            assertEquals(0L, invoke("down", 0));
            assertEquals(2L, invoke("down", 2));
            assertEquals(0L, invoke("down", 0));
            DonguriException failure = assertThrows(DonguriException.class, () -> engine.invokeFunction("fail"));
            assertEquals(1, failure.callStack().size());
        }
        Thread.currentThread().interrupt();
        engine.eval(function("spin", "", "while (true) {}"));
        assertThrows(DonguriException.class, () -> engine.invokeFunction("spin"));
        assertTrue(Thread.interrupted());
        assertEquals(0L, invoke("down", 0));
    }

    private void use(Options options) {
        DonguriEngine made = lang.newEngine(options);
        made.put("probe", (Consumer<Object>) argument -> noteFrozenCaller());
        engine = made;
    }

    private void noteFrozenCaller() {
        StackWalker.getInstance(
                        Set.of(StackWalker.Option.SHOW_HIDDEN_FRAMES, StackWalker.Option.RETAIN_CLASS_REFERENCE))
                .walk(frames -> frames.<Class<?>>map(StackWalker.StackFrame::getDeclaringClass)
                        .filter(type -> type.getName().startsWith("io.donguri.tree.")
                                && !type.getName().contains("Test"))
                        .findFirst())
                .filter(Class::isHidden)
                .ifPresent(frozenForms::add);
    }

    private Object invoke(String function, long argument) {
        try {
            return engine.invokeFunction(function, argument);
        } catch (ScriptException | NoSuchMethodException e) {
            throw new AssertionError(e);
        }
    }
}
