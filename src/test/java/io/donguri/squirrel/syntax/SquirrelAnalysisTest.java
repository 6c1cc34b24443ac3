package io.donguri.squirrel.syntax;

import static io.donguri.squirrel.value.Dialect.V2;
import static io.donguri.squirrel.value.Dialect.V3;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.parsing.names.Declaration;
import io.donguri.parsing.names.Marked;
import io.donguri.parsing.names.Names;
import io.donguri.parsing.names.Scope;
import io.donguri.parsing.names.Use;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import io.donguri.squirrel.value.Dialect;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@link Marked} explains the marks in the tables. */
class SquirrelAnalysisTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            V3 V2 | local a¹ = a⁰; { local a² = a¹; a² } a¹
            V3 V2 | local a¹; local a² = a¹, b³ = a²; b³
            V3 V2 | /* 団栗 */ local a¹ = "😀あ"¶// 木¶a¹ + b⁰
            V3 V2 | for (local i¹ = 0; i¹ < n⁰; i¹++) f(i¹); i⁰
            V3 V2 | foreach (k¹, v² in v⁰) f(k¹, v²); k⁰
            V3 V2 | while (x) local a¹; a⁰
            V3 V2 | do { local a¹ } while (a⁰)
            V3 V2 | switch (x) { case 1: local a¹; a¹; case a⁰: a⁰; default: local a²; a² } a⁰
            V3 V2 | try { e⁰ } catch (e¹) { e¹ } e⁰
            V3 V2 | local a¹; function f(a², b³ = a¹) { a²; b³ } b⁰
            V3 V2 | local a¹; function a⁰::b() {} function a⁰() {}
            V3 V2 | K⁰; function f() { const K¹ = 1; } function g() { K¹ } local K²; K²
            V3 V2 | local K¹; { const K² = 1; K¹ }
            V3 V2 | enum E¹ { A } E¹.A; enum E² { B } E².B
            V3 V2 | function f(a¹) : (a) { a¹ }
            V3    | local a¹; function f() { return function() { a¹ } }
            V2    | local a¹; function f() { a⁰ }
            V3    | if (x) local a¹ = 1; else a¹; a¹
            V2    | if (x) local a¹ = 1; else a⁰; a⁰
            V3    | while (x) if (y) local a¹; a⁰
            V3    | try local a¹ = 1 catch (e) a⁰; a⁰
            V2    | try local a¹ = 1 catch (e) a¹; a¹
            V3    | local function f¹() { f⁰() } f¹()
            V3    | local a¹; x = [@(a²) a², a¹]
            V3    | local a¹; x = function[a¹](a²) { a² }
            V3    | local a¹; f()¶{ k = function(b²) { a¹ + b² } }¶f()¶{ local a³; a³ } a¹
            """)
    void resolvesNames(String dialects, String marked) {
        for (String dialect : dialects.split(" ", -1)) {
            Marked.assertBindings(marked, text -> names(text, Dialect.valueOf(dialect)));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a            | READ
            a = 1        | WRITE
            a += 1       | UPDATE
            a++          | UPDATE
            --a          | UPDATE
            a¶++b        | READ
            1 ? 2 : a = 3| WRITE
            a.x = 1      | READ
            ++a[0]       | READ
            a() + -a     | READ
            a <- 1       | DEFINE
            class a {}   | DEFINE
            class a.b {} | READ
            delete a     | DELETE
            delete a.b   | READ
            """)
    void tellsWhatAUseDoes(String text, Use.Access access) {
        assertEquals(access, names(text.replace('¶', '\n'), V3).uses().get(0).access());
    }

    @Test
    void aFunctionCapturesWhatItsInnerFunctionsUse() {
        Names names = names("local a, b, c; function f(p) { b = 1; return @() a + p + b }", V3);
        List<Scope> functions =
                names.scopes().stream().filter(Scope::isFunction).toList();

        assertEquals(List.of(), functions.get(0).captures());
        assertEquals("[b@9, a@6]", functions.get(1).captures().toString());
        assertEquals("[a@6, p@26, b@9]", functions.get(2).captures().toString());
        assertEquals(
                "[a@6, b@9, p@26]",
                names.declarations().stream()
                        .filter(Declaration::isCaptured)
                        .toList()
                        .toString());
        assertEquals(
                "[b@9]",
                names.declarations().stream()
                        .filter(Declaration::isAssigned)
                        .toList()
                        .toString());
    }

    @Test
    void aFreeVariableIsACopyOfAVariableOrOfAMember() {
        String text = "local a; function f() : (a, b) { return a }";
        Names names = names(text, V2);
        Declaration outer = names.declarationAt(text.indexOf("a;"));
        Declaration copy = names.declarationAt(text.indexOf("a }"));

        assertEquals(Declaration.Kind.FREE_VARIABLE, copy.kind());
        assertSame(outer, copy.original());
        assertSame(outer, names.useAt(copy.range().start()).declaration());
        assertFalse(outer.isCaptured());
        assertNull(names.declarationAt(text.indexOf("b)")).original());
    }

    @Test
    void givesTheRangesOfScopesAndOfVisibility() {
        String text = "f(\"あ\")\r\nfunction g(p) {\r\n  if (p) local v = 1\r\n}";
        Names names = names(text, V3);
        Declaration leaked = names.declarationAt(text.indexOf('v'));

        assertTrue(leaked.isConditional());
        assertEquals(new Range(text.indexOf('1') + 1, text.length()), leaked.visible());
        assertEquals(new Range(text.indexOf('{'), text.length()), leaked.scope().range());
        assertEquals(Scope.Kind.FUNCTION, leaked.scope().parent().kind());
        assertEquals(1, names.usesOf(names.declarationAt(text.indexOf('p'))).size());
        assertNull(names.useAt(text.indexOf("あ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            V3 | local a; { local b; } local c = ^1; local d   | a vargv
            V3 | local a; function f(p) { local q; ^ }         | q p a vargv
            V2 | local a; const K = 1; function f(p) { ^ }     | p K
            V2 | local a; function f(p, q = ^1) {}             | a
            V2 | local a, b; foreach (v in x) { local a; ^ }   | a v b
            V2 | local a; ^                                    | a
            """)
    void knowsWhatIsVisible(Dialect dialect, String marked, String visible) {
        assertEquals(visible, Marked.visible(marked, text -> names(text, dialect)));
    }

    @Test
    void resolvesTheShelvedPartOfALongTextOnce() {
        int rows = 6_000;
        Names names = names("local a = 0; t = [" + "{ f = function(p) { a += p } },".repeat(rows) + "]", V3);

        assertEquals(2 * rows + 1, names.uses().size());
        assertEquals(rows, names.usesOf(names.declarationAt(6)).size());
        assertEquals(2 * rows + 1, names.scopes().size());
        Marked.assertUsesAreVisible(names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            V3 | f("団栗")¶x = «while» (y)
            V3 | f(1,«»
            V3 | x = «"あい»¶y
            V3 | x «/* note¶more»
            V3 | x = «😀»
            V3 | a¶«[»1]
            V3 | function f(a = 1, «bee») {}
            V3 | function f(a = 1, «...») {}
            V3 | if (a) «break»
            V3 | switch (a) { default: «continue» }
            V3 | local A; class «A» {}
            V3 | f() «+=» 1
            V3 | local a; a «<-» 1
            V3 | this «<-» 1
            V3 | «delete» 1
            V3 | 1«++»
            V3 | «rawcall(f)»
            V3 | enum Colour { A } f(«Colour»)
            V3 | enum Colour { A } Colour.«Red»
            V3 | x = «'ab'»
            V3 | x = «0x11111111111111111»
            V3 | x = 01«9»1
            V3 | x = 1«e+»
            V3 | x = "あ«\\q»"
            V3 | x = "«\\x»g"
            V2 | a «<=>» b
            V2 | local «function» f() {}
            V2 | function f() : (a) { a «=» 1 }
            """)
    void errorsHaveRanges(Dialect dialect, String marked) {
        Marked.assertErrorRange(marked, text -> names(text, dialect));
    }

    @Test
    void aToolCanStopIt() {
        assertThrows(
                CancellationException.class,
                () -> Analysis.of(new Source("test", "a"), V3, CodeOptions.DEFAULT, () -> {
                    throw new CancellationException();
                }));
    }

    private static Names names(String text, Dialect dialect) {
        return Analysis.of(new Source("test", text), dialect, CodeOptions.DEFAULT, () -> {});
    }
}
