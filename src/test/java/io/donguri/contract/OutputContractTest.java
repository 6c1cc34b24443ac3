package io.donguri.contract;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.Writer;
import java.util.HexFormat;
import java.util.List;
import javax.script.ScriptContext;
import javax.script.ScriptException;
import javax.script.SimpleScriptContext;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

/** Where a script prints. */
class OutputContractTest extends ContractFixture {
    @Test
    void followsTheContextsWriter() throws Exception {
        StringWriter first = capture(engine.getContext());
        engine.eval(print("one"));
        StringWriter second = capture(engine.getContext());
        engine.eval(print("two"), bindings());
        assertValue("one", first.toString().strip());
        assertValue("two", second.toString().strip());
    }

    @Test
    void isFlushedAlsoOnError() throws Exception {
        StringWriter out = new StringWriter();
        engine.getContext().setWriter(new BufferedWriter(out));
        engine.eval(print("one"));
        assertValue("one", out.toString().strip());
        assertThrows(ScriptException.class, () -> engine.eval(lines(print("two"), "nosuch();")));
        assertTrue(out.toString().contains("two"), "output before an error was lost");
    }

    @Test
    void aFunctionPrintsToItsCallersWriter() throws Exception {
        // A function prints to its caller's writer.
        ScriptContext a = new SimpleScriptContext(), b = new SimpleScriptContext();
        a.setBindings(engine.createBindings(), ENGINE_SCOPE);
        b.setBindings(a.getBindings(ENGINE_SCOPE), ENGINE_SCOPE);
        StringWriter outA = capture(a), outB = capture(b);
        engine.eval(function("speak", "", print("hello")), a);
        engine.eval("speak();", b);
        assertValue("", outA.toString());
        assertValue("hello", outB.toString().strip());
    }

    @Test
    void usesAContextOfAnyClassAndNeverClosesItsWriter() throws Exception {
        Writer writer = mock();
        ScriptContext context = mock();
        when(context.getBindings(ENGINE_SCOPE)).thenReturn(bindings());
        when(context.getWriter()).thenReturn(writer);
        engine.eval(print("one"), context);
        InOrder order = inOrder(writer);
        order.verify(writer, atLeastOnce()).write(anyString());
        order.verify(writer).flush();
        verify(writer, never()).close();
    }

    @Test
    void aWriterThatFailsIsTheCause() throws Exception {
        Writer writer = mock();
        IOException full = new IOException("disk full");
        doThrow(full).when(writer).flush();
        engine.getContext().setWriter(writer);
        assertSame(full, failureOf(print("one")).getCause());
    }

    @Test
    void isFlushedBeforeJavaRuns() throws Exception {
        StringWriter out = new StringWriter();
        engine.getContext().setWriter(new BufferedWriter(out));
        Host host = bindHost();
        host.hook = () -> out.toString().strip();
        engine.eval(print("first") + " host.runHook();");
        assertEquals("first", host.seen);
    }

    @Test
    void aCallbackPrintsToTheEvalInProgressOrElseWhereItWasDefined() throws Exception {
        Host host = bindHost();
        StringWriter home = capture(engine.getContext());
        engine.eval("host.keep(function() { " + print("hello") + " });");
        ScriptContext other = new SimpleScriptContext();
        other.setBindings(bindings("host", host), ENGINE_SCOPE);
        StringWriter inProgress = capture(other);
        host.hook = () -> host.kept.get();
        engine.eval("host.runHook();", other);
        assertEquals(
                List.of("", "hello"),
                List.of(home.toString(), inProgress.toString().strip()));
        assertNull(host.kept.get());
        assertEquals("hello", home.toString().strip());
    }

    @Test
    void theDefaultWritersUseTheCharsetThatTheJdksWould() throws Exception {
        PrintStream out = System.out;
        ByteArrayOutputStream console = new ByteArrayOutputStream();
        try {
            System.setOut(new PrintStream(console, true, "windows-31j"));
            lang.newEngine().eval(print("森"));
            String ours = HexFormat.of().formatHex(console.toByteArray());
            console.reset();
            engine.eval(print("森"), new SimpleScriptContext());
            assertEquals(HexFormat.of().formatHex(console.toByteArray()), ours);
        } finally {
            System.setOut(out);
        }
    }
}
