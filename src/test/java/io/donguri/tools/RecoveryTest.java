package io.donguri.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.tools.reading.Finding;
import io.donguri.tools.reading.Lexemes;
import io.donguri.tools.reading.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest {
    /** A {@code ¶} is a line break. */
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            nut => local a = ;¶local b = ;¶local c = ; => [1, 2, 3]
            nut => f(1, 2¶local b = 1¶g(]) => [2, 3]
            nut => print("a)¶print("b")¶local = 1 => [1, 3]
            nut => class A {¶  function f() {¶    g()¶  constructor() {¶  }¶}¶local x = ; => [7, 7]
            nut => function f() {¶  if (a)¶    g()¶  }¶  h()¶}¶local x = ; => [6, 7]
            nut => fucntion f(a) {¶  return a¶} => [1]
            nut => function f() { break }¶function g() { 1 = 2 }¶local x = ; => [1, 2, 3]
            nut => t <- {¶a = 1;¶b = 2;¶} => [2, 3]
            nut => function f() {¶if (a) {¶g([1, => [3]
            nut => /* never closed¶local a = ; => [1]
            nut2 => local f = @(x) x * 2¶local g = @(y) y => [1, 2]
            tjs => var a = 1¶var b = 2¶var c = 3; => [2, 3]
            tjs => f("a);¶f("b");¶var = 1; => [2, 3]
            tjs => x = 1:¶y = 2:¶z = 3; => [1, 2]
            tjs => function f() {¶a.¶}¶function g() {¶return (;¶} => [3, 5]
            tjs => class A {¶  function f() {¶    if (a) {¶      g();¶  }¶  function h() {}¶} => [7]
            """)
    void eachMistakeIsReportedOnce(String extension, String text, String lines) {
        Script script = Reading.script(extension, text.replace('¶', '\n'));
        assertEquals(
                lines,
                script.errors().stream()
                        .map(error -> script.source().line(error.range().start()))
                        .toList()
                        .toString(),
                script.errors().toString());
    }

    @Test
    void aMissingBraceIsFoundByTheIndentation() {
        Script script = Reading.script("nut", "function f() {\n  if (a) {\n    g()\n}\nfunction h() {}\n");
        assertEquals(
                "the '{' in line 2 seems to lack its '}'",
                script.errors().get(0).hint());
        assertEquals(2, script.tree().root().size());
    }

    @Test
    void theListEndsAtAHundredAndSaysSo() {
        List<Finding> errors = Reading.script("tjs", "var a = ;\n".repeat(300)).errors();
        assertEquals(100, errors.size());
        assertEquals("the rest of this file is not checked", errors.get(99).hint());
    }

    @ParameterizedTest
    @ValueSource(strings = {"maze.nut", "word-count.nut", "shop.tjs", "reading-time.tjs"})
    void oneLostTokenNearlyAlwaysGivesOneErrorAndLeavesATree(String sample) throws IOException {
        String extension = sample.substring(sample.indexOf('.') + 1);
        Script whole = Reading.script(extension, Files.readString(Path.of("samples", sample)));
        Lexemes lexemes = whole.lexemes();
        int broken = 0;
        int cascades = 0;
        for (int i = 0; i < lexemes.size(); i++) {
            String text = whole.text().substring(0, lexemes.start(i)) + " "
                    + whole.text().substring(lexemes.end(i));
            Script script = Reading.script(extension, text);
            broken += script.errors().isEmpty() ? 0 : 1;
            cascades += script.errors().size() > 1 ? 1 : 0;
            assertTrue(script.tree().root().size() > 0, text);
        }
        assertTrue(cascades * 20 < broken, cascades + " of " + broken);
    }
}
