package io.donguri.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.runtime.Range;
import io.donguri.tools.lint.LintSettings;
import io.donguri.tools.lint.Linter;
import io.donguri.tools.lint.Rule;
import io.donguri.tools.reading.Finding;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.SymbolIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinterTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            nut => function f(health) { return helth } => misspelt-name helth => health
            nut => class A { speed = 1; function f() { sped = 2 } } => misspelt-name sped => speed
            nut => class A { speed = 1; function f() { return this.sped } } => misspelt-name sped => speed
            nut => ::speed <- 1; print(::spede) => misspelt-name spede => speed
            nut => if ((a == 1) && (b = 2)) f() => assignment-as-condition b = 2 => b == 2
            nut => enum C { Red } if (a.b = C.Red) f() => assignment-as-condition a.b = C.Red => a.b == C.Red
            nut => a.sort(function(a, b) { a.len() - b.len() }) => no-effect a.len() - b.len() => -
            nut => function f(a) { a > 1 && a < 5 } => no-effect a > 1 && a < 5 => -
            tjs => function f(a) { a.get().close; } => no-effect a.get().close => -
            nut => for (local i = 0; i < 3; i + 1) f() => no-effect i + 1 => -
            nut => print(format("%d " + "%d", 1)) => format-arguments format("%d " + "%d", 1) => -
            nut => local t = typeof x; if (t == "int") f() => type-name "int" => "integer"
            nut => class A { x = 0; function f(y) { this.x = x } } => self-assignment this.x = x => -
            nut => pritn(1) => misspelt-name pritn => print
            tjs => function total() {} totl(); => misspelt-name totl => total
            nut => function f(a) { if (a) { local b = a(); b() } return b } => out-of-scope b => -
            tjs => function f() { for (var i = 0; i < 3; i++) {} return i; } => out-of-scope i => -
            nut2 => function f(step) { return function(x) { return x + step } } => not-captured step => -
            tjs => function f(step) { return function(x) { return x + step; }; } => not-captured step => -
            nut => if (mode = 1) f() => assignment-as-condition mode = 1 => mode == 1
            tjs => while (a.b = "x") f(); => assignment-as-condition a.b = "x" => a.b == "x"
            nut => function f() { done == true; g() } => no-effect done == true => -
            tjs => function f(file) { file.close; } => no-effect file.close => -
            nut => a.sort(function(a, b) { a <=> b }) => no-effect a <=> b => -
            nut => t <- { a = 1, "a": 2 } => duplicate-member a => -
            nut => t <- { [K] = 1, [K] = 2 } => duplicate-member K => -
            tjs => class A { function f() {} var f; } => duplicate-member f => -
            nut => switch (a) { case K.A: case K.A: f() } => duplicate-case K.A => -
            tjs => if (a == 1) f(); else if (a==1) g(); => duplicate-case a==1 => -
            nut => local f = @(a, b = 1) a; f() => argument-count f() => -
            nut => class A { function f(a) { f() } } => argument-count f() => -
            nut => class A { constructor(a) {} } A(1, 2) => argument-count A(1, 2) => -
            nut2 => class A { static function f(a, ...) {} } A.f() => argument-count A.f() => -
            nut => print(format("%d%% of %5.1f", 1)) => format-arguments format("%d%% of %5.1f", 1) => -
            nut => if (!list.find(x)) f() => find-as-condition !list.find(x) => list.find(x) == null
            nut => if (!"k" in t) f() => precedence !"k" in t => !("k" in t)
            tjs => if (flags & m == m) f(); => precedence flags & m == m => (flags & m) == m
            nut => if (typeof x == "boolean") f() => type-name "boolean" => "bool"
            tjs => switch (typeof x) { case "string": f(); } => type-name "string" => "String"
            nut => class A { x = 0; constructor(x) { x = x } } => self-assignment x = x => -
            tjs => function f() { var d = %[]; d.a = d.a; } => self-assignment d.a = d.a => -
            nut => function f() { return; g(); h() } => unreachable g() => -
            nut => function f() { local a = 1; a = 2 } => unused-local a => -
            tjs => function f() { var 体力 = 1; } => unused-local 体力 => -
            tjs => var a = 1; f(a) /* end */ => last-semicolon ) => );
            tjs => var a = function {} => last-semicolon } => };
            """)
    void aMistakeIsFoundAndItsFixMendsIt(String extension, String text, String expected, String mended) {
        List<Finding> findings = Reading.findings(extension, text);
        assertEquals(
                List.of(expected),
                findings.stream()
                        .map(each -> each.rule() + " "
                                + text.substring(
                                        each.range().start(), each.range().end()))
                        .toList());
        Finding.Fix fix = findings.get(0).fix();
        assertEquals(mended.equals("-"), fix == null);
        if (fix != null) {
            Range range = findings.get(0).range();
            String fixed = text.substring(0, fix.range().start())
                    + fix.replacement()
                    + text.substring(fix.range().end());
            assertEquals(text.substring(0, range.start()) + mended + text.substring(range.end()), fixed);
            assertEquals(List.of(), Reading.findings(extension, fixed));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '`', textBlock = """
            nut ==> STATE_DONE <- 1; f(STAGE_SETUP, STAGE_DONE)
            nut ==> class A extends Native { speed = 1; function f() { return this.sped } }
            nut ==> if (s.find("#") && !startswith(s, "#")) f()
            nut ==> a && (b = 1); if (a && ((b = 1))) f()
            nut ==> local t = typeof x; t = g(); if (t == "int") f()
            nut ==> Host.spawn(NOT_DEFINED)
            nut ==> function f(health) { return helth + helth }
            nut ==> function f(slot1, posX, name) { return slot2 + posY + Name }
            nut ==> function f(health) { return "helth" in this ? helth : health }
            tjs ==> class A extends Layer { function f() { { var left = g(); g(left); } return left; } }
            tjs ==> function f(a) { return function { return a; } incontextof g(); }
            tjs ==> var a; function f(a) { return function { return a; }; }
            nut ==> function f(a) { return function() { return a } }
            nut2 ==> function f() { local a = 1; return function() : (a) { return a } }
            nut ==> while (e = next(e)) f(); if ((a = 1)) f()
            nut ==> try { t.x } catch (e) {} "a bare string"; a && f(); 1 + 1
            tjs ==> class A { property p { getter { return g(); } } function f() { p; f() if p; } }
            tjs ==> (const) %["a" => 1]
            tjs ==> class A { @if (1) function f() {} @endif @if (0) function f() {} @endif }
            tjs ==> function f() { var a = 1; @if (DEBUG) g(a); @endif }
            nut ==> a <- 1; a <- 2; if (next()) f(); else if (next()) g()
            nut ==> function f(a) {} function g(o) { o.f() }
            nut ==> local f = @(a) a; f = @() 1; f()
            nut ==> class A { function f(a) {} function g() { f() } } class B extends A { function f() {} }
            nut ==> function f(a) {} class A extends Native { function g() { f() } }
            tjs ==> function f(a) {} f(); f(1, 2);
            nut ==> function format(a, b) {} format("%d %d", 1)
            nut ==> class Set { function find(x) {} } function f(s) { if (s.find(1)) g() }
            nut ==> if (s.find("a") != null || s.find("a", 1)) f()
            nut ==> if (a && b || c) f(); if (a == b & c == d) f(); if ((a & b) == b) f()
            tjs ==> if (!a instanceof "B") f();
            nut ==> if (typeof v == "Vector" || typeof v == "instance") f()
            tjs ==> class A extends Layer { function f() { left = left; } }
            nut ==> switch (a) { case 1: return 1; break; case 2: f() }
            tjs ==> function f() { return g(); function g() {} }
            nut ==> function f(unused) { local guard = TestMode(), _skip = 1; foreach (k, v in t) g() }
            tjs ==> if (a) { f(); }
            tjs ==> f(); @if (1) g(); @endif
            nut ==> function f() { local a = 1 /* donguri-ignore unused-local: later */ }
            """)
    void whatIsFineOrDoubtfulGetsNothing(String extension, String text) {
        assertEquals(List.of(), Reading.findings(extension, text));
    }

    @Test
    void aCommentSilencesOneLineAndOnlyItsRules() {
        String text = """
                // donguri-ignore self-assignment, no-effect
                a = a
                b = b // donguri-ignore
                c = c // donguri-ignore no-effect
                d = d; print("// donguri-ignore")
                """;
        assertEquals(
                "cd",
                Reading.findings("nut", text).stream()
                        .map(each -> "" + text.charAt(each.range().start()))
                        .collect(Collectors.joining()));
    }

    @Test
    void aSyntaxErrorSilencesItsOwnFunctionOnly() {
        List<Finding> findings =
                Reading.findings("nut", "function f() { local a = 1; g(, }\nfunction h() { local b = 1 }");
        assertEquals(
                List.of("syntax", "unused-local"),
                findings.stream().map(Finding::rule).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '`', textBlock = """
            nut ==> own_# <- host_#x ==> 0
            nut ==> function f#() { local a = 1 } ==> 20000
            tjs ==> d.a = d.b; d.c; ==> 19999
            """)
    @Timeout(30)
    void aLongFileTakesNoQuadraticTime(String extension, String line, int count) {
        String text = IntStream.range(0, 20_000)
                .mapToObj(i -> line.replace("#", "" + i))
                .collect(Collectors.joining("\n"));
        assertEquals(count, Reading.findings(extension, text).size());
    }

    @Test
    void aGlobalThatSeveralOtherScriptsCallInOneOtherWayMayBeTheHosts() {
        SymbolIndex index = new SymbolIndex();
        FileSymbols caller = new FileSymbols(Reading.script("nut", "Pickup(1, 2)"), false);
        index.add(caller);
        index.add(new FileSymbols(Reading.script("nut", "function Pickup(a) {}"), false));
        assertEquals(1, Linter.check(caller, index, LintSettings.USUAL).size());
        index.add(new FileSymbols(Reading.script("nut", "Pickup(3, 4); map.Pickup(5)"), false));
        assertEquals(List.of(), Linter.check(caller, index, LintSettings.USUAL));
    }

    @Test
    void theManualHasEveryRule() throws IOException {
        String manual = Files.readString(Path.of("docs/linting.md"));
        for (Rule rule : Rule.values()) {
            assertTrue(manual.contains("| `" + rule.id() + "` |"), rule.id());
        }
    }
}
