package io.donguri.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.donguri.api.NativeCall;
import io.donguri.api.NativeError;
import io.donguri.api.NativeFunction;
import io.donguri.api.ScriptFunction;
import io.donguri.testing.EachEngine;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import javax.script.Bindings;
import org.junit.jupiter.api.Test;

/** Script functions written in Java. */
class NativeFunctionTest extends EachEngine {
    private static final NativeFunction MULTIPLY = call -> call.getLong(0) * call.getLong(1);

    @Test
    void seesThisAndEachArgumentsType() throws Exception {
        engine.put("types", (NativeFunction) call -> {
            call.print(call.selfTypeName());
            for (int i = 0; i < call.count(); i++) {
                call.print(" " + call.typeName(i));
            }
            return call.count();
        });
        StringWriter out = capture(engine.getContext());
        assertEquals(4L, engine.eval("types(1, 2.5, \"text\", [])"));
        assertEquals(either("table integer float string array", "Object Integer Real String Object"), out.toString());
    }

    @Test
    void isAFunctionOfTheLanguage() throws Exception {
        NativeFunction self = NativeCall::self;
        Bindings globals = bindings("self", self);
        Object holder = engine.eval(define("t", table()) + " t", globals);
        assertSame(holder, engine.eval(either("self.bindenv(t)()", "(self incontextof t)()"), globals));
        assertEquals(
                either("function", 1L), engine.eval(either("typeof self", "self instanceof \"Function\""), globals));
        assertEquals(true, engine.eval("Java.toBoolean(self == self)", globals));
        assertSame(self, engine.eval("self", globals));
    }

    @Test
    void badArgumentsGiveTheLanguagesOwnError() throws Exception {
        engine.put("multiply", MULTIPLY);
        assertEquals(20L, engine.eval("multiply(4, 5)"));
        assertEquals(either("wrong number of parameters", "too few arguments"), caughtFrom("multiply(4)"));
        assertEquals(
                either(
                        "parameter 2 has an invalid type 'string' ; expected: 'integer'",
                        "cannot convert the string \"x\" to an integer"),
                caughtFrom("multiply(4, \"x\")"));
        assertNotNull(caughtFrom("multiply(4, 0.5)"));
        assertNotNull(caughtFrom("multiply(4, null)"));
    }

    @Test
    void choosesWhatTheScriptCatches() throws Exception {
        engine.put("refuse", (NativeFunction) call -> {
            throw new NativeError("no stock");
        });
        engine.put("toss", (NativeFunction) call -> {
            throw NativeError.throwing(call.get(0));
        });
        engine.put("crash", (NativeFunction) call -> {
            throw new IOException("disk");
        });
        assertEquals("no stock", caughtFrom("refuse()"));
        assertEquals(7L, engine.eval("try { toss([7]); } catch (e) { return e[0]; }"));
        assertEquals("java.io.IOException: disk", caughtFrom("crash()"));
    }

    @Test
    void callsBackAndBuildsScriptData() throws Exception {
        engine.put("pair", (NativeFunction) call ->
                call.copyIn(List.of(call.get(0, ScriptFunction.class).call(), call.get(1, int.class))));
        assertEquals(2L, engine.eval("pair(" + lambda("", "1") + ", 2).pop()"));
    }
}
