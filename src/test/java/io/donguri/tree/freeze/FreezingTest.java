package io.donguri.tree.freeze;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.DonguriEngineFactory;
import io.donguri.engine.SquirrelEngineFactory;
import io.donguri.engine.Tjs2EngineFactory;
import java.nio.file.Path;
import java.util.List;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The script cases run frozen from the start or never. These freeze on the way, as users' scripts do. */
class FreezingTest {
    /** Enough passes to get hot, however slow the machine is. */
    private static final int PASSES = 200_000;

    @Test
    void numbersThatALoopComputedAreOrdinaryValuesHoweverItEnds() throws ScriptException {
        String script = """
                local n = 0, x = 0.0;
                while (true) { x += 0.5; if (++n == PASSES) break; }
                local kept = [n, x];
                try { while (true) { x -= 0.5; if (--n == 0) throw "done"; } } catch (e) { kept.append(n).append(x); }
                return kept;
                """;
        assertEquals(List.of((long) PASSES, PASSES / 2.0, 0L, 0.0), squirrel(script, "hot"));
    }

    @Test
    void anUnboxedLocalMayChangeItsTypeAndBeCopiedCapturedAndInspected() throws ScriptException {
        String script = """
                local kept = [], v = 0;
                for (local i = 1; i <= PASSES + 2; i++) {
                    local twice = i * 2;
                    v = v + (i == PASSES + 1 ? 0.5 : i == PASSES + 2 ? "!" : 0);
                    if (i >= PASSES) kept.append(v).append(@() twice).append(getstackinfos(1).locals.twice);
                }
                return kept.map(@(value) typeof value == "function" ? value() : value);
                """;
        long twice = PASSES * 2L;
        assertEquals(
                List.of(0L, twice, twice, 0.5, twice + 2, twice + 2, "0.5!", twice + 4, twice + 4),
                squirrel(script, "hot"));
    }

    @Test
    void aGeneratorThatFreezesBetweenTwoYieldsGoesOnWhereItWas() throws ScriptException {
        String script = """
                function squares() { local total = 0; for (local i = 1; i <= PASSES; i++) yield total += 2 * i - 1; }
                local wrong = 0, count = 0;
                foreach (i, square in squares()) { count++; if (square != (i + 1) * (i + 1)) wrong++; }
                return [count, wrong];
                """;
        assertEquals(List.of((long) PASSES, 0L), squirrel(script, "hot"));
    }

    @Test
    void aLocalKeepsItsObjectAliveAfterItsLastUse() throws ScriptException {
        String script = """
                function isKept(collect) {
                    local owner = {}, weak = owner.weakref();
                    if (collect) collectOnJvm();
                    return weak.ref() != null;
                }
                local lost = 0;
                for (local i = 1; i <= 5 * PASSES; i++) if (!isKept(i % PASSES == 0)) lost++;
                return lost;
                """;
        assertEquals(0L, squirrel(script, "hot"));
    }

    @Test
    void aFunctionThatIsAlreadyFrozenShowsItsLocalsToALaterScript() throws ScriptException {
        DonguriEngine engine = new SquirrelEngineFactory().getScriptEngine();
        engine.eval("function sum(n, look) { local twice = 2 * n; local seen = look(); return seen; }");
        engine.eval("for (local i = 0; i < " + PASSES + "; i++) sum(i, @() null);");
        assertEquals(
                List.of(21L, 42L),
                engine.eval("local seen = sum(21, @() getstackinfos(2).locals); return [seen.n, seen.twice];"));
    }

    @Test
    void aComputedNameShowsLocalsFromItsSecondCallOn() throws ScriptException {
        String script = """
                function peek(n) { local seen = getroottable()["getstack" + "infos"](1).locals; return seen; }
                peek(1);
                return peek(2).n;
                """;
        assertEquals(2L, squirrel(script, "always"));
    }

    @Test
    void aLocalThatAFrozenLoopKeepsToItselfIsMissingAndNeverStale() throws ScriptException {
        String script = """
            seen <- [];
            function look(n) {
                if (n < PASSES) return;
                local locals = getroottable()["getstack" + "infos"](2).locals;
                if ("i" in locals && locals.i != n) seen.append(locals.i);
                if ("twice" in locals && locals.twice != 2 * n) seen.append(locals.twice);
            }
            for (local i = 0; i < PASSES + 2000; i++) { local twice = i * 2; look(i); }
            return seen;
            """;
        assertEquals(List.of(), squirrel(script, "hot"));
    }

    /** The larger functions are split into parts. */
    @ParameterizedTest
    @ValueSource(ints = {3, 31, 33, 80, 200})
    void localsKeepTheirValuesInFunctionsOfAnySize(int count) throws ScriptException {
        StringBuilder body = new StringBuilder();
        for (int i = 1; i <= count; i++) {
            body.append("local v%d = v%d + 1; for (local k = 0; k < 2; k++) v%d += 0.5;".formatted(i, i - 1, i));
        }
        String script = "function f(v0) { %s try { throw v1; } catch (e) { return [v0, e, v%d]; } } return f(1);"
                .formatted(body, count);
        assertEquals(List.of(1L, 3.0, 1 + 2.0 * count), squirrel(script, "always"));
    }

    /** The results are those of the native interpreters. */
    @ParameterizedTest
    @CsvSource({"exceptions, 219430", "matrix, 849120", "scheduler, 548092", "strings, 207249"})
    void benchmarkProgramsGiveTheirChecksums(String name, long checksum) throws Exception {
        for (DonguriEngineFactory factory : List.of(new SquirrelEngineFactory(), new Tjs2EngineFactory())) {
            DonguriEngine engine = factory.getScriptEngine();
            engine.evalFile(Path.of(
                    "src",
                    "bench",
                    "programs",
                    name + "." + factory.getExtensions().get(0)));
            assertEquals(checksum, engine.invokeFunction("run"), factory.getLanguageName());
        }
    }

    private static Object squirrel(String script, String freeze) throws ScriptException {
        DonguriEngine engine =
                new SquirrelEngineFactory().getScriptEngine(Options.none().with("freeze", freeze));

        engine.put("collectOnJvm", (Runnable) System::gc);
        return engine.eval(script.replace("PASSES", String.valueOf(PASSES)));
    }
}
