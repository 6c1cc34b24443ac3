package io.donguri.tjs2.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.Tjs2EngineFactory;
import java.util.Arrays;
import java.util.List;
import javax.script.Compilable;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An operator on literals must give what it gives on variables. */
class FoldingTest {
    private static final String LONG_TEXT = "('" + "x".repeat(200) + "' + 'y')";
    private static final List<String> LITERALS =
            List.of("0", "65", "1.5", "NaN", "''", "'12'", "'あ'", LONG_TEXT, "<% 01 %>", "null", "true");

    /** With Java's booleans, {@code true} is one more kind of literal. */
    private final ScriptEngine engine =
            new Tjs2EngineFactory().getScriptEngine(Options.none().with("booleans", "java"));

    @ParameterizedTest
    @ValueSource(strings = {"-", "+", "~", "!", "int", "real", "string", "#", "$"})
    void prefixOperators(String operator) {
        for (String a : LITERALS) {
            assertEquals(outcome("var a = " + a + "; " + operator + " a"), outcome(operator + " " + a), a);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"+", "-", "*", "/", "\\", "%", "<<", ">>", ">>>", "&", "^", "|", "&&", "||", "==", "<="})
    void binaryOperators(String operator) {
        for (String a : LITERALS) {
            for (String b : LITERALS) {
                String folded = a + " " + operator + " " + b;
                assertEquals(
                        outcome("var a = " + a + ", b = " + b + "; a " + operator + " b"), outcome(folded), folded);
            }
        }
    }

    @Test
    void codeFoldedUnderOneSizeLimitIsNotServedUnderAnother() throws ScriptException {
        Tjs2EngineFactory factory = new Tjs2EngineFactory();
        String text = "'" + "x".repeat(80) + "' + null + null + null";
        assertTrue(factory.getScriptEngine().eval(text).toString().length() > 120);

        Compilable small = (Compilable) factory.getScriptEngine(Options.none().with("limit.size", 120));
        String message =
                assertThrows(ScriptException.class, () -> small.compile(text)).getMessage();
        assertTrue(message.contains("more than the 120 allowed (limit.size)"), message);
    }

    private Object outcome(String text) {
        try {
            Object value = engine.eval(text);
            return value instanceof byte[] octet ? Arrays.toString(octet) : value;
        } catch (ScriptException failure) {
            return "error: " + ((DonguriException) failure).reason();
        }
    }
}
