package io.donguri.kirikiri;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Tjs2EngineFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.script.ScriptException;
import org.junit.jupiter.api.io.TempDir;

/** An engine with the target, confined to a folder. */
abstract class KirikiriFixture {
    @TempDir
    Path folder;

    private DonguriEngine engine;

    Path file(String name, String text) throws IOException {
        return file(name, text.getBytes(UTF_8));
    }

    Path file(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    String eval(String script) throws ScriptException {
        if (engine == null) {
            engine = new Tjs2EngineFactory()
                    .getScriptEngine(Options.none()
                            .with("target", "kirikiri")
                            .with("allow", "files")
                            .with("files.root", folder)
                            .with("limit.steps", 2_000_000));
        }
        return String.valueOf(engine.eval(script));
    }

    void assertRefused(String part, String script) {
        String message = assertThrows(ScriptException.class, () -> eval(script)).getMessage();
        assertTrue(message.contains(part), message);
    }
}
