package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.DonguriException;
import io.donguri.api.DonguriException.Kind;
import io.donguri.api.NativeFunction;
import io.donguri.api.Options;
import io.donguri.api.ScriptFunction;
import io.donguri.testing.EachEngine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.Optional;
import javax.script.ScriptEngine;
import org.junit.jupiter.api.Test;

/** What a failure tells Java, and how it travels through Java back into a script. */
class FailureTest extends EachEngine {
    @Test
    void offersTheThrownValueTheLineAndTheCallStack() {
        engine.put(ScriptEngine.FILENAME, "shop");
        DonguriException failure = failureOf(
                lines("function inner() {", "  throw [42];", "}", "function outer() { inner(); }", "outer();"));
        assertEquals(Kind.RUNTIME, failure.kind());
        assertEquals(List.of(42L), failure.thrownValue());
        assertEquals(Optional.of("  throw [42];"), failure.sourceLine());
        assertEquals(
                List.of(2, 4, 5),
                failure.callStack().stream().map(DonguriException.Call::line).toList());
        assertEquals("outer", failure.callStack().get(1).function());
        assertEquals("<script>.inner(shop:2)", failure.getStackTrace()[0].toString());
    }

    @Test
    void tellsUnfinishedTextFromWrongText() {
        assertEquals(Kind.INCOMPLETE, failureOf("function f() {").kind());
        assertEquals(Kind.SYNTAX, failureOf("function f() )").kind());
        assertEquals(
                Kind.RUNTIME,
                failureOf(either("compilestring", "Scripts.exec") + "(\"function f() {\")")
                        .kind());
    }

    @Test
    void suggestsANameOutsideWhatTheScriptCatches() throws Exception {
        engine.eval(
                lines(define("balance", "1"), counterObject(), "class Till { function total() { return balanse; } }"));
        DonguriException failure = failureOf("balnace + 1");
        assertEquals(Optional.of("balance"), failure.suggestion());
        assertContains("(did you mean 'balance'?)", failure.getMessage());
        assertEquals(failure.reason(), caughtFrom("balnace + 1"));
        assertEquals(
                Optional.of("balance"),
                failureOf("(" + construct("Till()") + ").total()").suggestion());
        assertEquals(Optional.of("plus"), failureOf("obj.pluss(1)").suggestion());
        assertEquals(Optional.of("push"), failureOf("[].psuh(1)").suggestion());
        assertEquals(Optional.empty(), failureOf("nothingLikeIt").suggestion());
    }

    @Test
    void aThrownValuePassesThroughJavaUnchanged() throws Exception {
        engine.put("items", List.of(1));
        String callback = "items.forEach(function(item) {\nthrow [item]; });";
        assertEquals(1L, engine.eval("try { " + callback + " } catch (e) { return e[0]; }"));
        DonguriException failure = failureOf(callback);
        assertEquals(
                List.of(2, 1),
                failure.callStack().stream().map(DonguriException.Call::line).toList());
    }

    @Test
    void aLimitCoversCallbacksAndCannotBeCaughtOnTheWayOut() {
        engine = lang.newEngine(Options.none().with("limit.steps", 10_000));
        engine.put("items", List.of(1));
        engine.put("swallow", (NativeFunction)
                call -> assertThrows(DonguriException.class, call.get(0, ScriptFunction.class)::call));
        for (String caller : List.of("items.forEach(function(item)", "swallow(function()")) {
            DonguriException failure = failureOf("try { " + caller + " { while (true) {} }); } catch (e) {}");
            assertEquals(Kind.STOPPED, failure.kind());
            assertContains("limit.steps", failure.reason());
        }
    }

    @Test
    void recursionThroughJavaNamesItsLimit() throws Exception {
        engine.put("engine", engine);
        engine.put("items", List.of(1));
        engine.eval(function("viaCallback", "item", "items.forEach(viaCallback);")
                + function("viaEval", "", "engine.eval(\"viaEval()\");"));
        assertContains("limit.reentry", failureOf("viaCallback(1)").reason());
        assertContains("limit.reentry", failureOf("viaEval()").reason());
        assertEquals(3L, engine.eval("1 + 2"));
    }

    @Test
    void canBeSerializedAsServersDo() throws Exception {
        DonguriException failure = failureOf("throw [1];");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(failure);
        }
        DonguriException copy =
                (DonguriException) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertEquals(failure.getMessage(), copy.getMessage());
        assertEquals(failure.callStack(), copy.callStack());
    }
}
