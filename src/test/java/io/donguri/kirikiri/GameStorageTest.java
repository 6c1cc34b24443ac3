package io.donguri.kirikiri;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.engine.Tjs2EngineFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameStorageTest extends KirikiriFixture {
    private static final Map<String, String> FILES = Map.of("System/A.tjs", "return 'in 森';", "b.tjs", "return 2;");

    @Test
    void withoutTheTargetNoneOfItIsThere() throws ScriptException {
        assertEquals(
                "undefinedundefinedundefined",
                new Tjs2EngineFactory()
                        .getScriptEngine()
                        .eval("typeof global.Layer + typeof global.ltAlpha + typeof System.exePath"));
    }

    @Test
    void namesMatchInAnyCaseAndTheLastAutoPathWins() throws Exception {
        file("One/Same.tjs", "return 1;");
        file("two/SAME.TJS", "return 2;");
        assertEquals("1", eval("Scripts.execStorage('two//..\\\\ONE/./same.tjs')"));
        assertEquals(
                "2",
                eval(
                        "with (Storages) .addAutoPath('one/'), .addAutoPath('absent/'), .addAutoPath('TWO\\\\'), .addAutoPath('one/'); Scripts.execStorage('x/same.tjs')"));
        assertEquals(
                "1",
                eval(
                        "Storages.getPlacedPath('Same.tjs') == System.exePath + 'two/same.tjs' && System.exePath.indexOf('file://./') == 0"));
        assertEquals("3", eval("['return 3;'].save('ONE/new.tjs'); Scripts.execStorage('new.tjs')"));
        assertTrue(Files.exists(folder.resolve("One/new.tjs")));
        assertEquals("file://./c/game/a.xp3>b", eval("Storages.getFullPath('C:\\\\Game\\\\A.xp3>x/../B')"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void archivesAreReadInPlaceAlsoInsideAProgram(boolean isNewer) throws Exception {
        byte[] archive = Archives.pack(FILES, isNewer, 0);
        file("Data.xp3", archive);
        file(
                "game.exe",
                ByteBuffer.allocate(70_000 + archive.length)
                        .put("MZ".getBytes(UTF_8))
                        .position(70_000)
                        .put(archive)
                        .array());
        assertEquals("in 森", eval("Scripts.execStorage('data.xp3>system/a.tjs')"));
        assertEquals("in 森", eval("Storages.addAutoPath('GAME.EXE>system/'); Scripts.execStorage('A.tjs')"));
        assertEquals("0", eval("Storages.isExistentStorage('b.tjs')"));
        assertRefused("it is in an archive", "[].save('data.xp3>c.txt')");
        assertRefused("leads above the top", "Scripts.execStorage('data.xp3>../b.tjs')");
    }

    @Test
    void aBadArchiveIsNamedWithItsFault() throws Exception {
        byte[] whole = Archives.pack(FILES, true, 0);
        file("cut.xp3", Arrays.copyOf(whole, whole.length - 9));
        file("secret.xp3", Archives.pack(FILES, true, 0x9C));
        file("loop.xp3", littleEndian(whole).putLong(32, 23).array());
        file(
                "huge.xp3",
                littleEndian(whole)
                        .putLong((int) littleEndian(whole).getLong(32) + 9, 1L << 40)
                        .array());
        byte[] old = Archives.pack(Map.of("b.tjs", "1;"), false, 0);
        file(
                "bomb.xp3",
                littleEndian(old)
                        .putLong((int) littleEndian(old).getLong(11) + 37, 1L << 33)
                        .array());
        file("text.xp3", "hello");
        Map<String, String> faults = Map.of(
                "cut",
                "is truncated",
                "secret",
                "is encrypted",
                "loop",
                "is damaged: its index loops",
                "huge",
                "has an index of",
                "bomb",
                "has 8589934592 bytes",
                "text",
                "is no XP3");
        faults.forEach((name, fault) -> assertRefused(
                "the archive " + name + ".xp3 " + fault, "Scripts.execStorage('" + name + ".xp3>b.tjs')"));
    }

    @Test
    void nothingOutsideTheRootIsSeenOrWritten(@TempDir Path outside) throws Exception {
        Files.writeString(outside.resolve("s.tjs"), "return 1;");
        Files.write(outside.resolve("a.xp3"), Archives.pack(FILES, true, 0));
        Files.createSymbolicLink(folder.resolve("link"), outside);
        for (String place : List.of(outside + "/", "LINK/", "../" + outside.getFileName() + "/")) {
            assertRefused("files.root", "Scripts.execStorage('" + place + "s.tjs')");
            assertRefused("files.root", "Scripts.execStorage('" + place + "a.xp3>b.tjs')");
            assertRefused("files.root", "[].save('" + place + "new.txt')");
            assertEquals(
                    "0",
                    eval("Storages.addAutoPath('" + place + "'); Storages.isExistentStorage('s.tjs') + Kirikiri.list('"
                            + place + "').count"));
        }
    }

    @Test
    void textEncodingIsForScriptsAlone() throws Exception {
        file("old.tjs", "return '表';".getBytes(Charset.forName("windows-31j")));
        assertEquals("表", eval("Scripts.textEncoding = 'Shift_JIS'; Scripts.execStorage('old.tjs')"));
        assertRefused("not valid UTF-8", "[].load('old.tjs')");
    }

    @Test
    void aStartedGameReadsBackItsWritesAndLeavesItsFolderAlone() throws Exception {
        file(
                "game/data/startup.tjs",
                "var name = System.dataPath + 'Data0.kdt', was = Scripts.evalStorage(name); ['2'].save(name);");
        Path own = file("game/savedata/data0.kdt", "1");
        assertEquals("12", eval("Kirikiri.start('game'); '' + was + Scripts.evalStorage(name)"));
        assertEquals("1", Files.readString(own));
        assertRefused("outside the game's folder", "[].save('../../x.txt')");
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes.clone()).order(ByteOrder.LITTLE_ENDIAN);
    }
}
