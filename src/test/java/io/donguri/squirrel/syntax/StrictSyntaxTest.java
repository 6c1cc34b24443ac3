package io.donguri.squirrel.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Squirrel2EngineFactory;
import io.donguri.engine.SquirrelEngineFactory;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The script cases hold what a game's compiler refuses. These hold what the user is told. */
class StrictSyntaxTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            imp     | if (a) { } f()          | expected ';' or a line break but found 'f'
            imp     | function f[t]() { }     | needs Squirrel 3.2; this is Squirrel 3.0
            imp     | if (a) return else f()  | expected an expression, ';' or a line break but found 'else'
            tf2     | if (a) f() else g()     | expected ';' or a line break but found 'else'
            tf2     | f(function() : (a) { }) | a list of free variables is Squirrel 2.2
            portal2 | if (a) f(); g()         | expected a line break or another ';' but found 'g'
            portal2 | x.parent()              | cannot call or change '.parent'
            """)
    void namesTheCause(String target, String text, String cause) {
        String message = refusal(target, text).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void pointsAtTheFirstLocalThatHasNoSlot() {
        ScriptException error = refusal("tf2", "local a\n".repeat(300));
        assertEquals(255, error.getLineNumber());
        assertTrue(error.getMessage().contains("more than 256 stack slots"), error.getMessage());
    }

    /** Far into a long text, statements are parsed again for each pass. */
    @Test
    void countsSlotsInALongText() {
        String filler = "if (0) { x = [1, 2] } else if (0) x = 3;;\n".repeat(2_000);
        assertEquals(
                2_001,
                refusal("imp", filler + "function f() { g(" + "1, ".repeat(300) + "1) }")
                        .getLineNumber());
    }

    @Test
    void lenientSyntaxLiftsTheLimitOfATarget() throws ScriptException {
        try (DonguriEngine engine = engine("imp", Options.none().with("syntax", "lenient"))) {
            assertEquals("ok", engine.eval("local a\n".repeat(300) + "return (function() : (a) { return \"ok\" })()"));
        }
    }

    private static ScriptException refusal(String target, String text) {
        try (DonguriEngine engine = engine(target, Options.none())) {
            return assertThrows(ScriptException.class, () -> engine.compile(text));
        }
    }

    private static DonguriEngine engine(String target, Options options) {
        return (target.equals("portal2") ? new Squirrel2EngineFactory() : new SquirrelEngineFactory())
                .getScriptEngine(options.with("target", target));
    }
}
