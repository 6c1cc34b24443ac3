package io.donguri.squirrel.syntax;

import static io.donguri.squirrel.value.Dialect.V2;
import static io.donguri.squirrel.value.Dialect.V3;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.parsing.names.NameTable;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Profile;
import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.ArgumentsContext;
import io.donguri.squirrel.syntax.SquirrelParser.DelegateContext;
import io.donguri.squirrel.syntax.SquirrelParser.ScriptContext;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Dialect;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.antlr.v4.runtime.tree.Trees;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a pilcrow is a line break and a caret marks where the error is. */
class SquirrelSyntaxTest {
    private static final int NESTING = 250;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x = ^)                   | expected an expression but found ')'
            f(1 ^;                   | expected an expression, ',' or ')' but found ';'
            f(1, ^)                  | expected an expression but found ')'
            (1 ^2)                   | expected ')' but found '2'
            [1, ^}                   | expected an expression or ']' but found '}'
            x = { a = 1^; }          | expected a slot, ',' or '}' but found ';'
            class A { a = 1^, }      | expected a class member, ';' or '}' but found ','
            class A { ^"a": 1 }      | expected a name, '[' or a function but found "a"
            a ^b                     | expected ';' or a line break but found 'b'
            a /*¶*/ ^b               | expected ';' or a line break but found 'b'
            local ^class             | expected a name or 'function' but found 'class'
            t.^if                    | expected a name but found 'if'
            x¶^else y                | expected a statement but found 'else'
            do x^; while (y)         | expected 'while' but found ';'
            const K = ^a             | expected a number, a string or a boolean but found 'a'
            function f(a ^b) {}      | expected ',' or ')' but found 'b'
            function f(a = 1, ^b) {} | parameter 'b' needs a default value, like the one before it
            function f(a=1, ^...) {} | a function with default parameters cannot take '...'
            a¶^[1]                   | a '[' that starts a line would index the value before it; put ',' or ';' between them
            x = ^"a¶"                | the string is not closed on its line
            x = ^$                   | unexpected character '$'
            x = ^é                   | unexpected character U+00E9
            "😀" ^b                  | expected ';' or a line break but found 'b'
            f() { g^() }             | expected '=' but found '('
            """)
    void explainsErrors(String marked, String message) {
        assertError(marked, V3, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f(^@(x) x)            | a lambda
            a ^<=> b              | '<=>'
            local ^function f() 1 | 'local function'
            x = {^"k": 1}         | a quoted key
            x ^# note             | a '#' comment
            const K = ^true       | a boolean constant
            function f^[t]() {}   | binding an environment with [ ]
            """)
    void namesWhatSquirrel2Lacks(String marked, String feature) {
        assertError(marked, V2, feature + " needs Squirrel 3; this is Squirrel 2.2");
    }

    @Test
    void skipsAShebangInBothDialects() {
        assertEquals(1, parse("#!/usr/bin/env donguri¶f()", V2).statement().size());
        assertEquals(1, parse("#!/usr/bin/env donguri¶f()", V3).statement().size());
    }

    @Test
    void undecodableBytesAreHarmlessOnlyInComments() {
        assertEquals(1, parse("/* \uffff */ f() // \uffff", V3).statement().size());
        assertError("/* \uffff */ f(\"ab^\uffff\")", V3, "unexpected character U+FFFF");
    }

    @ParameterizedTest
    @ValueSource(strings = {"if (a) {", "f(1,", "x = 1 +", "/* note", "x = @\"text¶", "f()¶{ g(", "try f()"})
    void knowsWhenMoreLinesCouldHelp(String text) {
        assertTrue(error(text, V3).isIncomplete());
        assertFalse(error(") " + text, V3).isIncomplete());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f()¶{ a = 1, [k] = 2 } | true
            f()¶{ }                | true
            f()¶{ a = 1; }         | false
            f()¶{ local a = 1 }    | false
            """)
    void aBraceOnTheLineAfterACallIsAnInitializerIfItCanBe(String text, boolean initializer) {
        ArgumentsContext call =
                (ArgumentsContext) Trees.findAllRuleNodes(parse(text, V3), SquirrelParser.RULE_arguments)
                        .iterator()
                        .next();
        assertEquals(initializer, call.initializer() != null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x = delegate d : {}                    | 1
            x = delegate { a = 1 } : t             | 1
            delegate delegate a : b : t            | 2
            c ? delegate (x) : y                   | 0
            c ? delegate -1 : y                    | 0
            c ? class extends delegate { } : y     | 0
            x = { a = delegate "k" : 1 }           | 0
            x = { a = delegate b = 1, "k" : 2 }    | 0
            x = [delegate x]                       | 0
            """)
    void delegateIsANameWhereverSquirrel3TakesIt(String text, int delegations) {
        assertEquals(
                delegations,
                Trees.getDescendants(parse(text, V3)).stream()
                        .filter(DelegateContext.class::isInstance)
                        .count());
    }

    @Test
    void nestedTrialParsesAreNotExponential() {
        String text = "f()¶{ a = function() { ".repeat(60) + "}; }".repeat(60);
        assertEquals(2, parse(text, V3).statement().size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            (                | )
            [                | ]
            {                | }
            `! `             | ``
            `a = `           | ``
            f(               | )
            `@() `           | ``
            `if (a) `        | ``
            `while (a) {`    | }
            function f() {   | }
            """)
    void countsNestingAndFitsASmallStack(String open, String close) throws Exception {
        FutureTask<SyntaxError> task = new FutureTask<>(() -> {
            parse(open.repeat(NESTING - 2) + "a" + close.repeat(NESTING - 2), V3);
            return error(open.repeat(100_000), V3);
        });
        new Thread(null, task, "small stack", 512 * 1024).start();
        assertEquals(
                "the script is nested more than 250 levels deep (limit.nesting)",
                task.get().getMessage());
    }

    @Test
    void aLimitBeyondTheStackStillGivesASyntaxError() {
        SyntaxError error =
                assertThrows(SyntaxError.class, () -> parse("(".repeat(1_000_000), V3, Integer.MAX_VALUE, () -> {}));
        assertTrue(error.getMessage().contains("limit.nesting"), error.getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {" + a", ".a", "()", ", a", " else if (a) a"})
    void chainsAreNotDepth(String link) {
        assertEquals(1, parse("if (a) a" + link.repeat(5_000), V3).statement().size());
    }

    @Test
    void thePollCanStopAParse() {
        assertThrows(
                CancellationException.class,
                () -> parse("a;".repeat(5_000), V3, NESTING, () -> {
                    throw new CancellationException();
                }));
    }

    private static void assertError(String marked, Dialect dialect, String message) {
        SyntaxError error = error(marked.replace("^", ""), dialect);
        assertEquals(message, error.getMessage());
        assertEquals(marked.indexOf('^'), error.position());
    }

    private static SyntaxError error(String text, Dialect dialect) {
        return assertThrows(SyntaxError.class, () -> parse(text, dialect));
    }

    private static ScriptContext parse(String text, Dialect dialect) {
        return parse(text.replace('¶', '\n'), dialect, NESTING, () -> {});
    }

    private static ScriptContext parse(String text, Dialect dialect, int nesting, Poll poll) {
        Build build = Build.of(dialect, Profile.DEFAULT);
        Resolver resolver = new Resolver(build.version(), new NameTable(text.length(), false), List.of());
        return SquirrelSyntax.parse(text, build, nesting, poll, resolver);
    }
}
