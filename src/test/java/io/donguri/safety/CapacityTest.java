package io.donguri.safety;

import static io.donguri.safety.Case.onSmallStack;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.testing.Lang;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What real scripts need fits the default limits and 1 MB of stack. Each script returns 1. */
@Timeout(120)
class CapacityTest {
    private static final int LINKS = 5_000;
    private static final int NESTING_LIMIT = 200;
    private static final Pattern REPEATED = Pattern.compile("«(.*?)»");
    private static final String ONE = "function one() { return 1; } ";

    static List<Case> deep() {
        return Case.table("""
                32 function f(n) { return n ? 1 + f(n - 1) : 0; } return f(50000) / 50000;
                32 function f(n) { foreach (x in [1]) { try { if (n) return [{v = x + f(n - 1)}][0].v; } catch (e) { throw e; } } return 0; } return f(50000) / 50000;
                32 class A { d = 0; constructor(n) { if (n) d = 1 + ::A(n - 1).d; } } return A(50000).d / 50000;
                32 function f(n) { return n ? 1 + f(n - 1) : suspend(); } local t = newthread(f); t.call(50000); return t.wakeup(0) / 50000;
                32 function g(n) { yield n ? 1 + resume g(n - 1) : 0; } return (resume g(50000)) / 50000;
                T  function f(n) { return n ? 1 + f(n - 1) : 0; } return f(1000) \\ 1000;
                T  function f(n) { for (;;) { try { return n ? [%[v: 1 + f(n - 1)]][0].v : 0; } catch (e) { throw e; } } } return f(1000) \\ 1000;
                """, "hot", "always");
    }

    /** What stands in «» is repeated. Squirrel's chains also run in a generator inside a thread. */
    static List<Case> chains() {
        List<Case> cases = new ArrayList<>();
        for (Case chain : Case.table("""
                3T return 1« + one() - 1»;
                2  return 1« * one()»;
                3T return «one() && »1;
                3T return «!one() ? # : »1;
                3T «if (!one()) return #; else »return 1;
                2  «if (!one()) { return #; } else »return 1;
                3  local t = { n = 1, function f() { return this; } }; return t«.f()».n;
                3  switch (one() - 2) { «case #: return 0; »default: return 1; }
                3  return [«one(), »][4999];
                3  return {«k# = one(), »}.k4999;
                """)) {
            String body = expand(chain.script(), LINKS);
            cases.add(new Case(chain.lang(), chain.freeze(), ONE + body));
            if (chain.lang() != Lang.TJS2) {
                String paused = "function g() { yield; " + body + " } "
                        + "return newthread(function() { local c = g(); resume c; return resume c; }).call();";
                cases.add(new Case(chain.lang(), chain.freeze(), ONE + paused));
            }
        }
        return cases;
    }

    /** Each is tried at the greatest depth that compiles. */
    static List<Case> nested() {
        List<Case> cases = Case.table("""
                32T return «(»one()«)»;
                32T return «[one() * »1«][0]»;
                32T return «(function() { return »1«; })()»;
                32T «if (one()) { »return 1;« }»
                3T  «while (true) { try { »return 1;« } catch (e) {} }»
                32T function id(x) { return x; } return «id(»1«)»;
                32  function g() { yield «(one() * »1«)»; } return resume g();
                3   function f() { «foreach (x in [1]) { »return suspend(1);« }» } return newthread(f).call();
                """);
        // These take seconds to freeze.
        cases.addAll(Case.table("""
                32 return «{ x = »1« }.x»;
                T  return «%[x: »1«].x»;
                """, "never"));
        return cases;
    }

    @ParameterizedTest
    @MethodSource({"deep", "chains"})
    void fitsTheDefaults(Case large) throws Exception {
        assertEquals(1L, onSmallStack(large::eval));
    }

    @ParameterizedTest
    @MethodSource("nested")
    void sourceNestsUpToTheLimit(Case nested) throws Exception {
        assertEquals(1L, onSmallStack(() -> nested.eval(ONE + expand(nested.script(), greatestDepth(nested)))));
    }

    private static int greatestDepth(Case nested) {
        int compiles = NESTING_LIMIT / 8;
        int fails = NESTING_LIMIT + 1;
        while (fails - compiles > 1) {
            int middle = (compiles + fails) / 2;
            try {
                nested.engine(Options.none()).compile(expand(nested.script(), middle));
                compiles = middle;
            } catch (DonguriException tooDeep) {
                assertTrue(tooDeep.reason().endsWith("levels deep (limit.nesting)"), tooDeep.reason());
                fails = middle;
            }
        }
        return compiles;
    }

    /** Repeats each part in «», with its {@code #} replaced by 0, 1 and so on. */
    static String expand(String template, int times) {
        return REPEATED.matcher(template).replaceAll(part -> {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < times; i++) {
                text.append(part.group(1).replace("#", Integer.toString(i)));
            }
            return Matcher.quoteReplacement(text.toString());
        });
    }
}
