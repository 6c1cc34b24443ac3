package io.donguri.tjs2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Tjs2EngineFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorsTest {
    private final DonguriEngine engine = new Tjs2EngineFactory().getScriptEngine(Options.none());

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            var 1;                  |  5 | expected a name but found '1'
            var a = ;               |  9 | expected an expression but found ';'
            Scripts.eval('1 +') + 0 |  4 | expected an expression but found the end of the script
            a b;                    |  3 | expected ';' but found 'b'
            f(1 2);                 |  5 | expected ')' or ',' but found '2'
            var in;                 |  5 | expected a name but found 'in'
            }                       |  1 | expected a statement but found '}'
            try {} finally {}       |  8 | expected 'catch' but found 'finally'
            a = é;                  |  5 | unexpected character U+00E9
            a = 0x;                 |  5 | '0x' is not a number
            new A;                  |  1 | what follows 'new' must end in an argument list
            1 = 2;                  |  3 | this operator needs a variable, a member or an element
            a = (b if c);           |  8 | 'a if b' has no value
            a ? b = 1 : c;          |  7 | an assignment between '?' and ':' needs parentheses
            %["a": 1];              |  3 | only a name can stand before ':'; write '=>' after any other key
            f(a + b*);              |  5 | put what '*' spreads in parentheses
            f(...);                 |  2 | '...' works only inside a function
            break;                  |  1 | 'break' must be inside a loop or a switch
            case 1:                 |  1 | 'case' must stand directly inside a switch
            super.f();              |  1 | 'super' works only in a method of a class that has exactly one base
            function f(a*, b) {}    | 13 | only the last parameter can have a '*'
            @endif                  |  1 | '@endif' without '@if'
            1 % 0;                  |  3 | division by zero
            var z = 0; 1 % z;       | 14 | division by zero
            var d = %[]; d.a.b;     | 18 | cannot convert void to an object
            var n = null; n.f();    | 17 | cannot use null as an object
            var x = 1; x + absent;  | 16 | member "absent" does not exist
            var s = "a"; s();       | 14 | the string "a" is not a function
            var s = "a"; s[2];      | 15 | the index 2 is out of range for a length of 1
            var a = []; a < 1;      | 15 | cannot convert an object to a number
            ; throw new Exception("own words"); | 3 | own words
            ; throw %[];            |  3 | uncaught exception: an object
            """)
    void anErrorSaysWhatAndWhere(String script, int column, String reason) {
        DonguriException error = failure(script);
        assertEquals(column + ": " + reason, error.getColumnNumber() + ": " + error.reason());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"f(", "if (a)", "class C {", "'a", "/* a", "/a", "<% 01", "@'&a", "@'a", "@if(1) a;", "1 +"})
    void moreTextCouldMendAnUnfinishedScript(String script) {
        assertEquals(DonguriException.Kind.INCOMPLETE, failure(script).kind());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a\uffff;",
                "'a\uffff';",
                "'a\uffff",
                "@'a\uffff';",
                "/a\uffff/;",
                "<% \uffff %>;",
                "@if(a\uffff)"
            })
    void undecodableBytesAreAnErrorWhereTheyStand(String script) {
        assertEquals(script.indexOf('\uffff') + 1, failure(script).getColumnNumber());
    }

    @Test
    void undecodableBytesAreHarmlessInAComment() throws DonguriException {
        assertEquals(1L, engine.eval("/* \uffff */ <% /* \uffff */ 01 %> // \uffff\n[0]"));
    }

    @Test
    void theCallStackNamesFunctionsAndLines() throws DonguriException {
        engine.eval(
                "class C {\n property p { getter { return absent; } }\n function m {\n return p; } }", "c.tjs", null);
        List<String> calls = failure("(new C()).m()").callStack().stream()
                .map(call -> call.function() + ":" + call.line())
                .toList();
        assertEquals(List.of("p:2", "m:4", "main:1"), calls);
        assertEquals(
                "c.tjs(2)[p] <-- c.tjs(4)[m] <-- t.tjs(1)[main]",
                engine.eval("try (new C()).m(); catch (e) return e.trace;", "t.tjs", null));
    }

    private DonguriException failure(String script) {
        return assertThrows(DonguriException.class, () -> engine.eval(script));
    }
}
