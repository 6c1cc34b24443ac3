package io.donguri.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.testing.Lang;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Options set in Java and by system properties. */
class OptionsTest {
    private static final String ENDLESS = "while (true) {}";

    @AfterEach
    void clearProperty() {
        System.clearProperty("donguri.limit.steps");
    }

    @ParameterizedTest
    @CsvSource({
        "allow, 'files,network'",
        "files.root, no/such/directory",
        "encoding, klingon",
        "lifetimes, forever",
        "freeze, cold",
        "limit.time, 1s",
        "limit.steps, 0",
        "limit.depth, -1",
        "limit.size, 1.5"
    })
    void aBadValueIsRefusedByName(String name, String value) {
        String message = assertThrows(
                        IllegalArgumentException.class,
                        () -> Lang.TJS2.newEngine(Options.none().with(name, value)))
                .getMessage();
        assertTrue(message.startsWith("the option " + name + " is '" + value + "', but must be "), message);
    }

    @Test
    void anUnknownNameIsRefusedWithTheKnownOnes() {
        assertTrue(assertThrows(
                        IllegalArgumentException.class, () -> Options.none().with("timeout", 1))
                .getMessage()
                .contains("limit.time"));
    }

    @Test
    void aPropertyIsReadWhenTheEngineIsMadeUnlessJavaSetsTheOption() throws Exception {
        System.setProperty("donguri.limit.steps", "100");
        DonguriEngine limited = Lang.SQUIRREL.newEngine();
        DonguriEngine free = Lang.SQUIRREL.newEngine(Options.none().with("limit.steps", "none"));
        clearProperty();
        assertTrue(assertThrows(DonguriException.class, () -> limited.eval(ENDLESS))
                .reason()
                .contains("100 steps"));
        assertNull(free.eval("for (local i = 0; i < 1000; i++) {}"));
    }

    @Test
    void aBadPropertyFailsTheFirstEval() {
        System.setProperty("donguri.limit.steps", "many");
        DonguriEngine engine = Lang.SQUIRREL.newEngine();
        assertEquals(
                "the system property donguri.limit.steps is 'many', but must be a positive whole number, or none",
                assertThrows(DonguriException.class, () -> engine.eval("1")).getMessage());
    }

    @Test
    void aTimeLimitTakesADuration() {
        DonguriEngine engine = Lang.TJS2.newEngine(Options.none().with("limit.time", Duration.ofMillis(20)));
        assertTrue(assertThrows(DonguriException.class, () -> engine.eval(ENDLESS))
                .reason()
                .contains("20 ms"));
    }

    @Test
    void theRootMayBeOnAnyFileSystem(@TempDir Path directory) throws Exception {
        try (FileSystem zip = FileSystems.newFileSystem(directory.resolve("mod.zip"), Map.of("create", true))) {
            Files.writeString(zip.getPath("/answer.nut"), "return 42;");
            Options options = Options.none().with("allow", "files").with("files.root", zip.getPath("/"));
            assertEquals(42L, Lang.SQUIRREL.newEngine(options).eval("dofile(\"answer.nut\")"));
        }
    }

    @Test
    void aFileIsReadInTheEncodingGiven(@TempDir Path directory) throws Exception {
        Path file = Files.writeString(directory.resolve("name.tjs"), "\"どんぐり\"", Charset.forName("windows-31j"));
        assertEquals(
                "どんぐり",
                Lang.TJS2
                        .newEngine(Options.none().with("encoding", "windows-31j"))
                        .compileFile(file)
                        .eval());
        assertTrue(
                assertThrows(DonguriException.class, () -> Lang.TJS2.newEngine().evalFile(file))
                        .reason()
                        .contains("'encoding'"));
        assertInstanceOf(
                IOException.class,
                assertThrows(DonguriException.class, () -> Lang.TJS2.newEngine().evalFile(directory.resolve("none")))
                        .getCause());
    }
}
