package io.donguri.released;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import java.nio.file.Path;
import javax.script.ScriptException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The files in {@code saves} were written by the first release, which ran {@code write.tjs} there. They must load whole
 * in every later one: never write them again.
 */
class ReleasedSavesTest {
    private static final Path SAVES = Path.of("src/test/resources/io/donguri/released/saves");

    private DonguriEngine engine;

    @BeforeEach
    void start() throws ScriptException {
        engine = Lang.TJS2.newEngine(Options.none().with("allow", "files").with("files.root", SAVES));
        engine.evalFile(SAVES.resolve("data.tjs"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "scrambled", "compressed", "binary"})
    void aDictionaryLoadsWhole(String form) throws ScriptException {
        assertLoads("game", "Dictionary.loadStruct('dictionary-" + form + ".ksd')");
        assertLoads("game", "Scripts.evalStorage('dictionary-" + form + ".ksd')");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "scrambled", "compressed", "binary"})
    void anArrayLoadsWhole(String form) throws ScriptException {
        assertLoads("[game, 1, 'last']", "Scripts.evalStorage('array-" + form + ".ksd')");
    }

    @Test
    void aBinaryArrayFillsAnArray() throws ScriptException {
        assertLoads("[game, 1, 'last']", "[].loadStruct('array-binary.ksd')");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "scrambled", "compressed"})
    void linesLoadWhole(String form) throws ScriptException {
        assertLoads("lines", "[].load('lines-" + form + ".ksd')");
    }

    @Test
    void aSaveBehindAThumbnailLoadsWhole() throws ScriptException {
        assertLoads("game", "Scripts.evalStorage('behind-thumbnail.ksd', 'o12')");
    }

    private void assertLoads(String expected, String loading) throws ScriptException {
        String described = (String) engine.eval("describe(" + expected + ")");
        assertTrue(described.contains("どんぐり"), described);
        assertEquals(described, engine.eval("describe(" + loading + ")"));
    }
}
