package io.donguri.tjs2.library;

import static io.donguri.tjs2.library.Engines.assertCaught;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The saved-*.ksd files were written by Donguri and must open in every release: never regenerate them. */
class SaveDataTest {
    private static final String BINARY = "4b42414431303000";

    @TempDir
    Path folder;

    private ScriptEngine engine;

    @BeforeEach
    void start() throws IOException, ScriptException {
        engine = Engines.with(Engines.filesIn(folder));
        Files.write(folder.resolve("sample.tjs"), resource("sample.tjs"));
        engine.eval("function save(data, file, mode) { (Dictionary.saveStruct incontextof data)(file, mode); }");
    }

    @ParameterizedTest
    @CsvSource({
        "plain, Dictionary.loadStruct",
        "plain, Scripts.evalStorage",
        "scrambled, Dictionary.loadStruct",
        "compressed, Scripts.evalStorage",
        "binary, Dictionary.loadStruct",
        "binary, Scripts.evalStorage"
    })
    void storedFilesStillOpen(String form, String reader) throws Exception {
        Files.write(folder.resolve("old"), resource("saved-" + form + ".ksd"));
        engine.eval("save(" + reader + "('old'), 'new', 'b');");
        assertArrayEquals(resource("saved-binary.ksd"), Files.readAllBytes(folder.resolve("new")));
    }

    /** Kirikiri writes these same bytes. */
    @ParameterizedTest
    @CsvSource({"plain, ''", "scrambled, c", "binary, b"})
    void savingGivesTheStoredBytes(String form, String mode) throws Exception {
        engine.eval("save(Scripts.evalStorage('sample.tjs'), 'new', '" + mode + "');");
        assertArrayEquals(resource("saved-" + form + ".ksd"), Files.readAllBytes(folder.resolve("new")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c", "z", "b"})
    void awkwardValuesComeBackExactly(String mode) throws ScriptException {
        engine.put("mode", mode);
        assertEquals("", engine.eval("""
                var values = [$0xd800, $0xffff + "a", $0xfeff, "*/", 5e-324, 1 << 63, <% %>, "z".repeat(70000)];
                values.count = 70000;
                save(%["*/" => values], "f", mode);
                var back = Dictionary.loadStruct("f")["*/"], wrong = [];
                for (var i = 0; i < values.count; i++) if (back[i] !== values[i]) wrong.add(i);
                return wrong.join(",");
                """));
    }

    @Test
    void theOldCipherIsRead() throws Exception {
        Files.write(folder.resolve("f"), HexFormat.of().parseHex("fefe00fffe" + "4040" + "0a00" + "4342"));
        assertEquals("A|B", engine.eval("[].load('f').join('|')"));
    }

    @Test
    void anOffsetKeepsWhatComesBefore() throws Exception {
        Files.writeString(folder.resolve("f"), "BMP");
        engine.eval("[1].saveStruct('f', 'bo3');");
        assertEquals("424d50" + BINARY + "9101", HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("f"))));
        assertCaught(engine, "[].loadStruct('f', 'o99')", "ends before the offset 99");
    }

    @ParameterizedTest
    @CsvSource({
        BINARY + ", ends too soon",
        BINARY + "81a16100, ends too soon",
        BINARY + "dfffffffff, ends too soon",
        BINARY + "81a16100c6ffffffff, ends too soon",
        BINARY + "81a16100dbffffff7f, ends too soon",
        BINARY + "81a16100c7, no type has the tag 0xc7",
        BINARY + "810101, key is not a name",
        BINARY + "81a001, key is not a name",
        BINARY + "90, does not hold a Dictionary",
        "fffe31, middle of a character",
        "fefe03fffe, no known cipher",
        "fefe01, no known cipher",
        "fefe02fffe0000, cut short",
        "fefe02fffe020000000000000002000000000000000102, corrupt",
        "fefe02fffe08000000000000000200000000000000789c030000000001, declared size",
        "fefe02fffe0000000000000000000000000000007f, limit.size",
        "2282a022, encoding"
    })
    void aDamagedFileIsAClearErrorAndChangesNothing(String hex, String cause) throws Exception {
        Files.write(folder.resolve("f"), HexFormat.of().parseHex(hex));
        engine.eval("var target = %[kept: 1];");
        assertCaught(engine, "(Dictionary.loadStruct incontextof target)('f')", cause);
        assertEquals(1L, engine.eval("target.kept"));
    }

    @Test
    void deepNestingInAFileNamesTheLimit() throws Exception {
        Files.write(folder.resolve("binary"), HexFormat.of().parseHex(BINARY + "91".repeat(100_000)));
        Files.writeString(folder.resolve("text"), "(const) [".repeat(100_000));
        assertCaught(engine, "[].loadStruct('binary')", "limit.nesting");
        assertCaught(engine, "Dictionary.loadStruct('text')", "limit.nesting");
    }

    @ParameterizedTest
    @ValueSource(strings = {"global.ran = 1", "1; global.ran = 1", "(const) [global.ran = 1]", "'global.ran = 1'!"})
    void loadStructRunsNoCode(String text) throws Exception {
        Files.writeString(folder.resolve("f"), text);
        assertEquals(
                "undefined", engine.eval("try { Dictionary.loadStruct('f'); } catch {} return typeof global.ran;"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "scrambled", "compressed", "binary"})
    void mutatedFilesLoadOrFailCleanly(String form) throws Exception {
        byte[] original = resource("saved-" + form + ".ksd");
        Random random = new Random(form.hashCode());
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            byte[] bytes = Arrays.copyOf(original, i % 4 == 0 ? 1 + random.nextInt(original.length) : original.length);
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            }
            Files.write(folder.resolve("f"), bytes);
            Object message = engine.eval("try { Dictionary.loadStruct('f'); } catch (e) { return e.message; }");
            if (message != null) {
                refused++;
                assertTrue(!message.toString().isEmpty() && !message.toString().contains("java."), message.toString());
            }
        }
        assertTrue(refused > 50, "only " + refused + " mutations were noticed");
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = SaveDataTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
