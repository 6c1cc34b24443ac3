package io.donguri.contract;

import static javax.script.ScriptContext.GLOBAL_SCOPE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** What {@code eval} and {@code compile} take and give. */
class EvalContractTest extends ContractFixture {
    @Test
    void givesTheLastExpressionOrATopLevelReturn() throws Exception {
        assertValue(42, engine.eval(lines(local("a", "6"), "a * 7")));
        assertValue("ab", engine.eval("\"a\" + \"b\""));
        assertValue(5, engine.eval("if (1 < 2) { return 5; }\nnosuch();"));
    }

    @Test
    void needsNoFinalSemicolon() throws Exception {
        // No terminator, as typed into jrunscript or a Spring attribute.
        engine.put("a", 40);
        assertValue(40, engine.eval("a"));
        assertValue(42, engine.eval("a + 2"));
    }

    @Test
    void givesNullWhenThereIsNoValue() throws Exception {
        assertNull(engine.eval(""));
        assertNull(engine.eval("// nothing here"));
        assertNull(engine.eval(lines(function("idle", "", ""), "idle()")));
    }

    @Test
    void readsAllOfAReaderAndReportsItsFailure() throws Exception {
        Reader trickle = new StringReader(lines(local("a", "6"), " ".repeat(20_000), "a * 7")) {
            @Override
            public int read(char[] to, int at, int max) throws IOException {
                return super.read(to, at, Math.min(max, 3));
            }
        };
        assertValue(42, engine.eval(trickle));
        Reader closed = new StringReader("1");
        closed.close();
        assertThrows(ScriptException.class, () -> engine.eval(closed));
    }

    @Test
    void isReentrant() throws Exception {
        // Script -> Java -> the same engine with other Bindings.
        Host host = bindHost();
        host.hook = () -> engine.eval("n + 1", bindings("n", 100));
        engine.put("n", 1);
        assertValue(1, engine.eval(lines("host.runHook();", "n")));
        assertValue(101, host.seen);
    }

    @Test
    void aCompiledScriptRunsWithAnyBindings() throws Exception {
        CompiledScript c = engine.compile(new StringReader(lines(fn("dbl", "", "n * 2"), "dbl()")));
        assertTrue(c.getEngine() == engine, "getEngine is another engine");
        assertValue(2, c.eval(bindings("n", 1)));
        assertValue(4, c.eval(bindings("n", 2)));
        engine.put("n", 3);
        assertValue(6, c.eval());
        Bindings foreign = engine.getFactory().getScriptEngine().createBindings(); // JMeter does this.
        foreign.put("n", 4);
        assertValue(8, c.eval(foreign));
    }

    @Test
    void compilingRunsNothing() throws Exception {
        assertThrows(ScriptException.class, () -> engine.compile("a = ) 2;"));
        StringWriter out = capture(engine.getContext());
        engine.compile(lines(print("ran"), "nosuch();"));
        assertValue("", out.toString());
    }

    @Test
    void worksWithoutAGlobalScope() throws Exception {
        ScriptEngine bare = engine.getFactory().getScriptEngine();
        assertNull(bare.getBindings(GLOBAL_SCOPE));
        assertValue(3, bare.eval("n + 1", bindings("n", 2)));
    }

    @Test
    void scriptsThatAScriptRunsKeepTheReferencesRules() throws Exception {
        assertNull(engine.eval(either("compilestring(\"1 + 2;\")()", "Scripts.exec(\"1 + 2;\")")));
    }

    @Test
    void theSameTextKeepsEachOfItsNames() {
        for (String name : List.of("first", "second")) {
            engine.put(ScriptEngine.FILENAME, name);
            assertEquals(name, failureOf("nosuch()").getFileName());
        }
        engine.put(ScriptEngine.FILENAME, null);
        assertEquals("<eval>", failureOf("nosuch()").getFileName());
    }
}
