package io.donguri.tree.freeze;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.EachEngine;
import io.donguri.tree.Node;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** A plain tree gives the same results as a frozen one, so only a look at the JVM's stack shows which is running. */
class GetsFrozenTest extends EachEngine {
    /** Enough passes to get hot, however slow the machine is. */
    private static final int PASSES = 200_000;

    private static final Set<Object> YES = Set.of(true, 1L);

    /** Whether the nearest script code on the stack is frozen. Plain code always enters through a node's method. */
    private static boolean isFrozen() {
        return StackWalker.getInstance(StackWalker.Option.SHOW_HIDDEN_FRAMES)
                .walk(frames -> frames.map(StackWalker.StackFrame::getClassName)
                        .filter(name -> name.startsWith("io.donguri.tree.") && !name.contains("GetsFrozenTest"))
                        .findFirst()
                        .orElseThrow())
                .startsWith("io.donguri.tree.freeze.Frozen/");
    }

    /** Freezing begins up to a second after the first code in a JVM gets hot. */
    @BeforeEach
    @Timeout(60)
    void outlastTheColdStart() throws ScriptException {
        run(lang.newEngine(), "while (state(true) != \"frozen \") {}");
    }

    @Test
    void aRunningLoopHandsOverToItsFrozenForm() throws ScriptException {
        assertEquals("plain frozen ", run(engine, hotLoop()));
        assertEquals("plain plain ", run(lang.newEngine(Options.none().with("freeze", "never")), hotLoop()));
    }

    @Test
    void aHotFunctionIsFrozen() throws ScriptException {
        run(engine, function("probe", "ask", "return state(ask);"));
        assertEquals("plain ", engine.eval("probe(true)"));
        engine.eval(repeat(PASSES, "probe(false);"));
        assertEquals("frozen ", engine.eval("probe(true)"));
    }

    @Test
    void aHotFunctionWithManyParametersIsFrozen() throws ScriptException {
        run(engine, function("probe", "a, b, c, d, ask", "return state(ask);"));
        assertEquals("plain ", engine.eval("probe(1, 2, 3, 4, true)"));
        engine.eval(repeat(PASSES, "probe(1, 2, 3, 4, false);"));
        assertEquals("frozen ", engine.eval("probe(1, 2, 3, 4, true)"));
    }

    @Test
    void compiledCodeFollowsTheOptionsOfTheEngineThatRunsIt() throws ScriptException {
        String script = "state(true)";
        for (String freeze : List.of("never", "always", "never")) {
            DonguriEngine other = lang.newEngine(Options.none().with("freeze", freeze));
            assertEquals(freeze.equals("always") ? "frozen " : "plain ", run(other, script));
        }
    }

    @Test
    void aFreezeThatFailsIsLoggedOnceAndTheScriptGoesOn() throws Exception {
        List<LogRecord> records = new ArrayList<>();
        Logger logger = Logger.getLogger("io.donguri");
        logger.setFilter(record -> !records.add(record));
        try (URLClassLoader loader = withoutClassFiles()) {
            ScriptEngine blind = new ScriptEngineManager(loader).getEngineByName(lang.engineName);
            assertEquals("plain plain ", run(blind, hotLoop()));
            assertEquals("plain plain ", run(blind, hotLoop() + " "));
        } finally {
            logger.setFilter(null);
        }
        assertEquals(1, records.size());
        assertEquals(Level.WARNING, records.get(0).getLevel());
        assertContains("cannot freeze", records.get(0).getMessage());
        assertContains("no class file", records.get(0).getThrown());
    }

    /** As a loader that decrypts its classes, or an image that keeps no class files. */
    private static URLClassLoader withoutClassFiles() throws IOException {
        List<URL> path = new ArrayList<>();
        for (Class<?> type :
                List.of(Node.class, org.antlr.v4.runtime.Parser.class, ClassReader.class, ClassNode.class)) {
            path.add(type.getProtectionDomain().getCodeSource().getLocation());
        }
        return new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
            @Override
            public URL getResource(String name) {
                return name.endsWith(".class") ? null : super.getResource(name);
            }
        };
    }

    private String hotLoop() {
        return local("seen", "\"\"") + repeat(PASSES + 1, "seen += state(i % " + PASSES + " == 0);") + " return seen;";
    }

    private static Object run(ScriptEngine engine, String script) throws ScriptException {
        // It is called on every pass, since frozen code leaves a call that has never been made to the plain tree.
        engine.put(
                "state", (Function<Object, String>) ask -> !YES.contains(ask) ? "" : isFrozen() ? "frozen " : "plain ");
        return engine.eval(script);
    }
}
