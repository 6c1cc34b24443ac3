package io.donguri.tjs2.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.parsing.names.Declaration;
import io.donguri.parsing.names.Marked;
import io.donguri.parsing.names.NameTable;
import io.donguri.parsing.names.Names;
import io.donguri.parsing.names.Use;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.tjs2.syntax.ScriptCompiler.Mode;
import io.donguri.tree.Routine;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link Marked} explains the marks in the tables. */
class Tjs2AnalysisTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "var a⁰ = 1; a⁰; { var a¹ = a⁰; { var a² = a¹; a²; } a¹; } a⁰;",
                "{ var a¹; var a¹ = a¹, b² = a¹; b²; }",
                "/* 団栗 */ { var 木の実¹ = '😀';¶// 木¶木の実¹ + 葉⁰; @'あ&木の実¹;'; }",
                "{ var a¹; function f() { a⁰; } x = function(b² = a⁰) { b²; }; class C extends a⁰ { a⁰; } a¹; }",
                "function f(a¹, b² = a¹ + b² + c⁰, c) { a¹; var a³; a³; }",
                "function f(a¹, a¹, rest²*) { a¹; rest²; }",
                "for (var i¹ = 0; i¹ < n⁰; i¹++) f(i¹); i⁰;",
                "for (; a⁰; a⁰) { var a¹; }",
                "{ if (x) var a¹ = 1; else a¹; a¹; } a⁰;",
                "if (x) var a⁰; a⁰;",
                "with (a⁰) var a¹; a⁰;",
                "function f() { with (x) function g¹() {} g⁰; }",
                "switch (x) { var a¹; a¹; case a⁰:var a²; a²; default: a⁰; var a³; a³; } a⁰;",
                "try { e⁰; } catch (e¹) { e¹; } e⁰;",
                "class C⁰ { var m⁰; function f⁰() { m⁰; } { var a¹; a¹; } }",
                "function f⁰() { g⁰; function g¹() { g⁰; } g¹; }",
                "x = function { function g⁰() {} g⁰; };",
                "property p⁰ { setter(v¹) { v¹; } getter { v⁰; } }",
                "{ var a¹; { var a²; delete a²; a¹; } a¹; delete a¹; a⁰; var a³; a³; }",
                "{ var a¹; delete a¹ if a¹ !== void; a⁰; }",
                "{ var a¹; a⁰[a⁰] = delete a¹; }",
                "{ var a¹; a¹ = delete a¹; }",
                "{ var a¹; a⁰.f(a¹, delete a¹, a⁰); }",
                "{ var a¹, b²; delete (x ? a¹ : b²); a⁰; b⁰; }",
                "{ var a¹; for (; a¹; a⁰) delete a¹; }",
                "{ @if (0) var a; @endif a⁰; @set (on = 1) @if (on) var a¹; @endif a¹; }"
            })
    void resolvesNames(String marked) {
        Marked.assertBindings(marked, Tjs2AnalysisTest::names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a = b                 | WRITE READ
            a += b = c            | UPDATE WRITE READ
            a++ + --b + -c        | UPDATE UPDATE READ
            a <-> b               | UPDATE UPDATE
            (a ? b : (c, d)) = 1  | READ WRITE READ WRITE
            a ? b : c = 1         | READ WRITE WRITE
            a.x = b[c]++          | READ READ READ
            delete a, delete b.x  | DELETE READ
            %[a: b, c => d]       | READ READ READ
            var a = b             | DEFINE READ
            """)
    void tellsWhatAUseDoes(String text, String accesses) {
        assertEquals(
                accesses,
                String.join(
                        " ",
                        names(text).uses().stream()
                                .map(use -> use.access().name())
                                .toList()));
    }

    @Test
    void givesTheRangesOfVisibility() {
        String text = "function 和(甲) {\r\n  if (甲) var 乙 = 1;\r\n  乙++; delete 甲; }";
        Names names = names(text);
        Declaration parameter = names.declarationAt(text.indexOf('甲'));
        Declaration local = names.declarationAt(text.lastIndexOf('乙'));

        assertEquals(new Range(text.indexOf(')'), text.lastIndexOf(';')), parameter.visible());
        assertEquals(new Range(text.indexOf(';'), text.length()), local.visible());
        assertTrue(local.isConditional() && local.isAssigned());
        assertFalse(parameter.isAssigned() || parameter.isCaptured());
        assertEquals(Use.Access.DEFINE, names.useAt(text.indexOf('和')).access());
        Marked.assertUsesAreVisible(names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            var g; { var a; { var b; } var c = ^1; var d; }   | a
            { var a; function f(p) { var q; ^ } }             | q p
            function f(p, q) { delete p; ^ }                  | q
            { var a; switch (a) { case 1: var b; default: ^ } } | a
            """)
    void knowsWhatIsVisible(String marked, String visible) {
        assertEquals(visible, Marked.visible(marked, Tjs2AnalysisTest::names));
    }

    @Test
    void resolvesTheShelvedPartOfALongTextOnce() {
        int rows = 4_000;
        Names names = names("{ var a; t = [" + "%[k: a, f: function(p) { p++; }],".repeat(rows) + "0]; }");

        assertEquals(2 * rows + 1, names.uses().size());
        assertEquals(rows, names.usesOf(names.declarationAt(6)).size());
        Marked.assertUsesAreVisible(names);
    }

    @Test
    void compiledCodeKnowsItsLocalsAndStatements() {
        String text = "f(); { var a = 1; { var a; g(a); } if (a) h(); }";
        Routine code = compile(text, Mode.SCRIPT);

        assertEquals(
                List.of(
                        new Routine.Local("a", 1, text.indexOf("; g"), text.indexOf('}')),
                        new Routine.Local("a", 0, text.indexOf("; { var a;"), text.length() - 1)),
                code.locals);
        assertEquals(
                List.of("f(", "va", "va", "g(", "if", "h("),
                Arrays.stream(code.statementStarts)
                        .mapToObj(start -> text.substring(start, start + 2))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f('団栗');¶x = «while»;
            f(1,«»
            x = «"あい¶y»
            x = «/あい¶y»
            x «/* note¶more»
            x = «<% 01»
            x = «é»;
            «@if» (1) a;
            «@if» (0) a;
            a; «@endif»
            @set (a = 1 «/» 0)
            @set (a = «"x"»)
            x = «0x»;
            x = 1 «\\» 0;
            x = «int» <% 01 %>;
            a if b «if» c;
            x = (a «if» b);
            x = (a «<->» b);
            x = a ? b «+=» 1 : c;
            x = «new» A;
            x = %[a: 1, «,» b: 2];
            x = %[«a + b»: 1];
            1 «>>=» 2;
            { var a; «&»a; }
            «super».f();
            f«(»...);
            function f(a«*», b) {}
            «case 1:»
            if (a) «continue»;
            """)
    void errorsHaveRanges(String marked) {
        Marked.assertErrorRange(marked, Tjs2AnalysisTest::names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SCRIPT     | f()«»
            EXPRESSION | 1 +«»
            EXPRESSION | «// note»
            EXPRESSION | «while» (a) b
            CONSTANT   | «f(1);»
            """)
    void errorsOfOtherModesHaveRanges(Mode mode, String marked) {
        Marked.assertErrorRange(marked, text -> compile(text, mode));
    }

    private static Names names(String text) {
        return Analysis.of(new Source("test", text), new Variables(), CodeOptions.DEFAULT, () -> {});
    }

    private static Routine compile(String text, Mode mode) {
        NameTable table = new NameTable(text.length(), false);
        return ScriptCompiler.compile(
                        new Source("test", text), mode, CodeOptions.DEFAULT, new Variables(), null, () -> {}, table)
                .code();
    }

    private static final class Variables implements PreprocessorVariables {
        private final Map<String, Integer> values = new HashMap<>();

        @Override
        public int get(String name) {
            return values.getOrDefault(name, 0);
        }

        @Override
        public void set(String name, int value) {
            values.put(name, value);
        }
    }
}
