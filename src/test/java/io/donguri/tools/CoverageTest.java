package io.donguri.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.api.Options;
import io.donguri.engine.Coverage;
import io.donguri.engine.DonguriEngine;
import io.donguri.runtime.FreezeMode;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.script.ScriptContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CoverageTest extends EachEngine {
    @TempDir
    Path folder;

    private Coverage coverage = new Coverage();

    private Path write(String name, String... lines) throws IOException {
        Path file = folder.toRealPath().resolve(name + "." + lang.extension);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, lines(lines));
    }

    private DonguriEngine covered(Object freeze) {
        return lang.newEngine(
                Options.none().with("coverage", coverage).with("freeze", freeze).with("allow", "files"));
    }

    /** The records of one kind, with spaces between. */
    private String records(String kind) throws IOException {
        Path file = folder.resolve("out/lcov.info");
        coverage.writeLcov(file);
        return Files.readAllLines(file).stream()
                .filter(line -> line.startsWith(kind + ":"))
                .map(line -> line.substring(kind.length() + 1))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @EnumSource(FreezeMode.class)
    void countsAreExactHoweverTheCodeIsFrozen(FreezeMode freeze) throws Exception {
        Path script = write(
                "tax",
                "function rate(n) {",
                "  if (n % 10 == 0)",
                "    return 0;",
                "  else if (n < 0)",
                "    return -1;",
                "  return n > 29000 ? 0.5 : n > 20000 ? \"1\" : 2;",
                "}",
                "function unused() { return 1; }",
                "for (" + local("i", "0") + " i < 30000; i++) {",
                "  switch (i % 3) {",
                "    case 0: rate(i); break;",
                "    case 7: unused();",
                "  }",
                "}");
        covered(freeze).evalFile(script);
        assertEquals("2,10000 3,1000 4,9000 5,0 6,9000 8,0 9,1 10,30000 11,10000 12,0", records("DA"));
        assertEquals("10000,rate 0,unused", records("FNDA"));
        assertEquals(
                "2,0,0,1000 2,0,1,9000 4,0,0,0 4,0,1,9000 6,0,0,300 6,0,1,8700 6,1,0,2700 6,1,1,6000"
                        + " 10,0,0,10000 10,0,1,0 10,0,2,20000",
                records("BRDA"));
        assertEquals(new Coverage.Tally(7, 10), coverage.lines());
        assertEquals(new Coverage.Tally(1, 2), coverage.functions());
        assertEquals(new Coverage.Tally(9, 11), coverage.branches());
        assertContains("(not run: 5, 8, 12)", coverage.table());
    }

    @Test
    void eachOfNestedChoicesIsABranchOfItsOwn() throws Exception {
        covered("never")
                .evalFile(write(
                        "nested",
                        define("a", "1") + define("b", "0"),
                        "if ((a ? b : a) ? a : b) a = 2;",
                        "return a ? b ? 1 : 2 : 3;"));
        assertEquals(new Coverage.Tally(5, 10), coverage.branches());
    }

    @Test
    void threadsAndEnginesAddUp() throws Exception {
        Path script = write("sum", repeat(1000, "\n" + local("x", "i")));
        Threads.onThreads(5, n -> covered("hot").evalFile(script));
        assertEquals("1,40 2,40000", records("DA"));
    }

    @Test
    void aStatementAfterAnErrorHasNotRun() throws Exception {
        covered("always").evalFile(write("fails", "try {", "absent();", "return 1;", "} catch (e) {", "return 2; }"));
        assertContains("2,1 3,0 5,1", records("DA"));
    }

    @Test
    void generatorsAndThreadsCountEachStatementOnce() throws Exception {
        assumeTrue(lang != Lang.TJS2);
        covered(FreezeMode.EAGER)
                .evalFile(write(
                        "waits",
                        "function numbers() { for (local i = 0; i < 50; i++)",
                        "  yield i }",
                        "function work() { foreach (n in numbers())",
                        "  if (suspend(n) ? true : false)",
                        "    n++ }",
                        "local t = newthread(work); t.call(); for (local i = 0; i < 50; i++)",
                        "  t.wakeup(i < 20)"));
        assertEquals("1,1 2,50 3,1 4,50 5,20 6,1 7,50", records("DA"));
        assertEquals("1,numbers 1,work", records("FNDA"));
        assertEquals("4,0,0,20 4,0,1,30 4,1,0,20 4,1,1,30", records("BRDA"));
    }

    @Test
    void filesThatNeverLoadCountAsNotRunAndAreNotRun() throws Exception {
        Path used = write("a", "return 1;");
        Path unused = write("sub/未使用", raise("ran"), fn("f", "", "1"));
        Path broken = write("sub/壊", "", "function (");
        write("vendor/c", "return 1;");
        coverage.include(folder).exclude(folder.resolve("vendor"));
        covered("hot").evalFile(used);
        assertEquals(
                Stream.of(used, broken, unused).map(Path::toString).collect(Collectors.joining(" ")), records("SF"));
        assertEquals(new Coverage.Tally(1, 4), coverage.lines());
    }

    @Test
    void aTextThatTheHostPassesCountsForItsFile() throws Exception {
        Path script = write("rule", local("a", "1"), "return a;");
        coverage.include(folder);
        covered("hot").eval(Files.readString(script).replace("\n", "\r\n"));
        covered("hot").eval("1 + 1");
        assertEquals(script.toString(), records("SF"));
        assertEquals("1,1 2,1", records("DA"));
    }

    @Test
    void codeIsNotSharedWithAnEngineThatCountsElsewhere() throws Exception {
        Path script = write("rule", "return 1;");
        Coverage first = coverage;
        for (int i = 0; i < 3; i++) {
            engine.evalFile(script);
            covered("hot").evalFile(script);
        }
        coverage = new Coverage();
        covered("hot").evalFile(script);
        assertEquals("1,1", records("DA"));
        coverage = first;
        assertEquals("1,3", records("DA"));
    }

    @Test
    void aCoveredFunctionCountsWhenAnotherEngineCallsIt() throws Exception {
        DonguriEngine owner = covered("always");
        owner.evalFile(write("rule", fn("twice", "n", "n * 2")));
        engine.eval(fn("plain", "n", "n + 1"));
        assertEquals(4L, engine.eval("twice(2)", owner.getContext()));
        assertEquals(6L, engine.eval("twice(3)", owner.getBindings(ScriptContext.ENGINE_SCOPE)));
        assertEquals(3L, owner.eval("plain(2)", engine.getBindings(ScriptContext.ENGINE_SCOPE)));
        assertEquals("2,twice", records("FNDA"));
    }

    @Test
    void nothingCountedIsNoPercent() {
        assertEquals(0, coverage.lines().percent());
        assertThrows(IllegalArgumentException.class, () -> coverage.include(folder.resolve("absent")));
    }
}
