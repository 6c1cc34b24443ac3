package io.donguri.tjs2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.donguri.api.Options;
import io.donguri.engine.Tjs2EngineFactory;
import io.donguri.testing.ChildJvm;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is long or deep works on a thread with 1 MB of stack, and what is endless fails with an error that names a limit. */
class ScaleTest {
    private static final int LINKS = 5_000;

    static Stream<Arguments> longScripts() {
        return Stream.of(
                arguments("sum", "var x = 1; x" + " + x".repeat(LINKS), LINKS + 1),
                arguments("mixed operators", "var x = 1; x" + " + x * x".repeat(LINKS), LINKS + 1),
                arguments("conjunction", "var x = 1; x" + " && x".repeat(LINKS), 1),
                arguments("assignments", "var x = 1; " + "x += ".repeat(20) + "x = ".repeat(LINKS) + "1", 1 << 20),
                arguments("prefixes", "var x = 3; " + "- ".repeat(LINKS) + "x", 3),
                arguments("commas", "var x = 0; x++" + ", x++".repeat(LINKS), LINKS),
                arguments("members", "var d = %[n: 7]; d.d = d; d" + ".d".repeat(LINKS) + ".n++; d.n", 8),
                arguments(
                        "calls",
                        "class C { var n = 0; function f { n++; return this; } } (new C())" + ".f()".repeat(LINKS)
                                + ".n",
                        LINKS),
                arguments("conditionals", "var x = 4999; " + each(LINKS, "x == # ? # : ") + "-1", 4999),
                arguments(
                        "else-ifs", "var x = 4999; " + each(LINKS, "if (x == #) return #; else ") + "return -1;", 4999),
                arguments("cases", "switch (4999) { " + each(LINKS, "case #: return #;") + " }", 4999),
                arguments("interpolation", "var x = 1; @'" + "&x;".repeat(LINKS) + "'.length", LINKS),
                arguments("arguments", "function f(a*) { return a.count; } f(" + "1, ".repeat(LINKS) + "1)", LINKS + 1),
                arguments("array", "var x = 1; [" + "x, ".repeat(100_000) + "2].count", 100_001),
                arguments("dictionary", "%[" + each(100_000, "k#: #, ") + "].k99999", 99_999),
                arguments("constant", "((const)[" + each(100_000, "#, ") + "0])[99999]", 99_999));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("longScripts")
    void lengthIsNotDepth(String name, String script, long expected) throws Exception {
        assertEquals(expected, evalOnSmallStack(Options.none(), script), name);
    }

    private static final String THOUSAND_DEEP = """
                class Walker {
                    var left = 1000;
                    property depth { getter { return left-- > 0 ? 1 + depth : 0; } }
                    function down(n) {
                        for (var i = 0; i < 1; i++) { if (n > 0) { try { return 1 + down(n - 1); } catch (e) { throw e; } } }
                        return 0;
                    }
                }
                class Link { var next; function Link(n) { if (n) next = new global.Link(n - 1); } }
                class Wide { function Wide(n, a, b, c, d) { if (n) new global.Wide(n - 1, a, b, c, d); } }
                new Link(1000);
                new Wide(1000);
                var w = new Walker();
                w.down(1000) + w.depth
                """;

    @ParameterizedTest
    @ValueSource(strings = {"hot", "always"})
    void recursionGoesAThousandDeep(String freeze) throws Exception {
        assertEquals(2000L, evalOnSmallStack(Options.none().with("freeze", freeze), THOUSAND_DEEP));
    }

    /** Its frames are the largest, and in this JVM it is chance which methods are in that tier. */
    @Test
    void recursionGoesAThousandDeepInHotSpotsProfilingTier() throws Exception {
        Process jvm = ChildJvm.start(List.of(), "-XX:TieredStopAtLevel=3", DeepRounds.class.getName());

        String printed = new String(jvm.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, jvm.waitFor(), printed);
    }

    static final class DeepRounds {
        private DeepRounds() {}

        public static void main(String[] arguments) throws Exception {
            for (int round = 0; round < 20; round++) {
                evalOnSmallStack(Options.none().with("freeze", round % 2 == 0 ? "hot" : "always"), THOUSAND_DEEP);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function f { f(); } f();",
                "function f(a*) { return 1 + f(a*); } f(1);",
                "property p { getter { return p; } } p;",
                "property p { setter(v) { p = v; } } p = 1;",
                "class A extends global.A {} new A();",
                "class A extends global.A {} A.absent;",
                "class A extends global.A {} A.absent = 1;",
                "class A { var next = new global.A(); } new A();",
                "class A { function finalize { invalidate new global.A(); } } invalidate new A();",
                "class A { Scripts.setCallMissing(this); function missing(s, n, v) { return (new global.A()).x; } } (new A()).x;",
                "global.text = 'text!'; text!;",
                "function f(a, b) { [1, 2].sort(f); } f();",
                "var s = 'x'; for (;;) s += s;",
                "var o = <% 01 %>; for (;;) o += o;",
                "[][2000000000] = 1;",
                "[][2000000000]++;",
                "function f(a*) { f(a*, a*); } f(1);",
                "for (var d = %[], i = 0; ; i++) d[i] = i;",
                "Scripts.eval('('.repeat(100000) + '1');",
                "Scripts.exec('{'.repeat(100000));",
                "Scripts.exec('if (1) '.repeat(100000) + ';');",
                "Scripts.exec('a instanceof '.repeat(50000) + 'a;');",
                "Scripts.exec('(const)['.repeat(100000));",
                "Scripts.exec('function f { '.repeat(50000));",
                "Scripts.exec('@\"&'.repeat(100000));"
            })
    void runawayScriptsGetAnErrorThatNamesALimit(String statements) throws Exception {
        Options options = Options.none().with("limit.size", 1_000_000);
        Object message = evalOnSmallStack(options, "try { " + statements + " } catch (e) { return e.message; }");
        assertTrue(String.valueOf(message).contains("limit."), String.valueOf(message));
    }

    @Test
    void limitDepthIsExact() throws Exception {
        String script = "var n = 0; function f { n++; f(); } try f(); catch; n";
        assertEquals(299L, evalOnSmallStack(Options.none().with("limit.depth", 300), script));
    }

    @Test
    void theDeepestNestingThatIsAllowedRuns() throws Exception {
        assertEquals(
                1L, evalOnSmallStack(Options.none(), "var x = 1; " + "[x * ".repeat(190) + "x" + "][0]".repeat(190)));
    }

    /** The template, with its {@code #} replaced by 0, 1 and so on. */
    private static String each(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(i -> template.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
    }

    @Test
    void aHotFunctionRecursesAThousandDeepOnTypesThatItHasNotMet() throws Exception {
        String script = """
            function sum(n, v) { if (n == 0) return 0; var twice = v * 2; return twice + sum(n - 1, v); }
            for (var i = 0; i < 20000; i++) sum(10, 1);
            sum(1000, 1.5) + sum(1000, "1")
            """;
        assertEquals(5000.0, evalOnSmallStack(Options.none(), script));
    }

    private static Object evalOnSmallStack(Options options, String script) throws Exception {
        FutureTask<Object> task = new FutureTask<>(() -> evalAndGoOn(options, script));
        new Thread(null, task, "small stack", 1 << 20).start();
        return task.get();
    }

    private static Object evalAndGoOn(Options options, String script) throws ScriptException {
        ScriptEngine engine = new Tjs2EngineFactory().getScriptEngine(options);
        Object result = engine.eval(script);
        assertEquals(2L, engine.eval("1 + 1"));
        return result;
    }
}
