package io.donguri.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** How failures reach the host. */
class ErrorContractTest extends ContractFixture {
    @Test
    void aSyntaxErrorHasItsFileAndLine() throws Exception {
        engine.put(ScriptEngine.FILENAME, "broken.src");
        String script = lines(define("a", "1"), "", "a = ) 2;", define("b", "3"));
        assertPosition(assertThrows(ScriptException.class, () -> engine.eval(script)), "broken.src", 3);
    }

    @Test
    void aRuntimeErrorIsPlacedWhereItHappened() throws Exception {
        // Where it failed, not where the failing function was called.
        engine.put(ScriptEngine.FILENAME, "library.src");
        engine.eval(lines(define("a", "1"), function("broken", "", "\n\n" + "nosuch();" + "\n"))
                .replace("\n", "\r\n"));
        engine.put(ScriptEngine.FILENAME, "main.src");
        assertPosition(assertThrows(ScriptException.class, () -> engine.eval("broken();")), "library.src", 4);
    }

    @Test
    void theColumnIsInsideTheBadStatement() throws Exception {
        String indent = " ".repeat(20);
        // Anywhere inside the bad statement, counted from 1.
        for (String bad : List.of("a = ) 2;", "nosuch();")) {
            int column = assertThrows(ScriptException.class, () -> engine.eval(lines(define("a", "1"), indent + bad)))
                    .getColumnNumber();
            assertTrue(column > 20 && column <= 21 + bad.length(), "column " + column + " for " + bad);
        }
    }

    @Test
    void aThrownMessageReachesJava() throws Exception {
        String message = assertThrows(ScriptException.class, () -> engine.eval(raise("out of stock")))
                .getMessage();
        assertTrue(message.contains("out of stock"), "message is " + message);
    }

    @Test
    void aJavaExceptionIsTheDirectCause() throws Exception {
        // Ant and JMeter look at getCause() and no deeper.
        Host host = bindHost();
        Throwable cause = assertThrows(ScriptException.class, () -> engine.eval("host.fail();"))
                .getCause();
        assertTrue(cause == host.failure, "cause is " + cause);
    }

    @Test
    void aScriptCanCatchAJavaException() throws Exception {
        bindHost();
        String body = "r = host.twice(1);" + " " + "host.fail();";
        assertValue(12, engine.eval(lines(define("r", "0"), "try { " + body + " } catch (e) { r = r + 10; }", "r")));
    }

    @Test
    void theEngineAndEarlierWritesSurvive() throws Exception {
        assertThrows(ScriptException.class, () -> engine.eval(lines(define("early", "41"), "nosuch();")));
        assertThrows(ScriptException.class, () -> engine.eval("a = ) 2;"));
        assertValue(41, engine.get("early"));
        assertValue(42, engine.eval("early + 1"));
    }

    private static void assertPosition(ScriptException error, String file, int line) {
        assertEquals(file + ":" + line, error.getFileName() + ":" + error.getLineNumber());
        assertContains(file + " at line number " + line, error.getMessage());
    }
}
