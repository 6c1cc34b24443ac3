package io.donguri.tjs2.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.Tjs2EngineFactory;
import java.nio.file.Path;
import javax.script.ScriptEngine;
import javax.script.ScriptException;

/** Engines for the tests of the built-ins. */
final class Engines {
    private Engines() {}

    static ScriptEngine with(Options options) {
        return new Tjs2EngineFactory().getScriptEngine(options);
    }

    static Options filesIn(Path root) {
        return Options.none().with("allow", "files").with("files.root", root);
    }

    /** The statements must fail with an error that the script can catch, and leave the engine usable. */
    static void assertCaught(ScriptEngine engine, String statements, String cause) throws ScriptException {
        Object message = engine.eval("try { " + statements + "; } catch (e) { return e.message; } return 'no error';");
        assertTrue(message.toString().contains(cause), statements + ": " + message);
        assertEquals(2L, engine.eval("1 + 1"));
    }
}
