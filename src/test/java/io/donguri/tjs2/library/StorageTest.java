package io.donguri.tjs2.library;

import static io.donguri.tjs2.library.Engines.assertCaught;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StorageTest {
    @TempDir
    Path outside;

    private Path root;
    private ScriptEngine engine;

    @BeforeEach
    void start() throws IOException {
        root = Files.createDirectory(outside.resolve("root"));
        engine = Engines.with(Engines.filesIn(root).with("limit.size", 10_000));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[].load",
                "[].save",
                "[].loadStruct",
                "[].saveStruct",
                "Dictionary.loadStruct",
                "(Dictionary.saveStruct incontextof %[])",
                "Scripts.execStorage",
                "Scripts.evalStorage",
                "Storages.isExistentStorage",
                "Storages.getPlacedPath",
                "Storages.getFullPath"
            })
    void everyFileMethodObeysTheOptions(String method) throws Exception {
        Files.writeString(outside.resolve("other"), "1");
        assertCaught(Engines.with(Options.none().with("files.root", root)), method + "('f')", "allow=files");
        assertCaught(engine, method + "('../other')", "files.root");
        assertCaught(engine, method + "('..\\\\other')", "files.root");
        assertEquals("1", Files.readString(outside.resolve("other")));
    }

    @Test
    void theNewestAutoPathWinsAfterTheNameItself() throws Exception {
        for (String folder : List.of("a", "b", "c")) {
            Files.writeString(Files.createDirectory(root.resolve(folder)).resolve("f"), "'" + folder + "'");
        }
        engine.eval("Storages.addAutoPath('a/'); Storages.addAutoPath('b\\\\'); Storages.addAutoPath('data.xp3>');");
        assertEquals("b", engine.eval("Scripts.evalStorage('f')"));
        assertEquals("c", engine.eval("Scripts.evalStorage('c/f')"));
        assertEquals("b", engine.eval("Scripts.evalStorage(Storages.getPlacedPath('f'))"));
        assertEquals("", engine.eval("Storages.getPlacedPath('g')"));
        assertCaught(engine, "Storages.addAutoPath('../')", "files.root");
        assertCaught(engine, "Scripts.execStorage('g')", "cannot find the file 'g'");
    }

    @Test
    void aFailedSaveLeavesTheOldFileWhole() throws Exception {
        Files.writeString(root.resolve("f"), "old");
        engine.eval("var deep = []; for (var i = 0; i < 300; i++) deep = [deep]; var big = ['x'.repeat(6000)];");
        assertCaught(engine, "deep.saveStruct('f', 'b')", "limit.nesting");
        assertCaught(engine, "big.saveStruct('f', 'z')", "limit.size");
        assertCaught(engine, "big.save('f')", "limit.size");
        assertCaught(engine, "[1].save('f', 'c7')", "unknown cipher");
        assertCaught(engine, "[1].save('f/g')", "in the place of its folder");
        assertCaught(engine, "[1].save('missing/')", "not a file");
        assertCaught(engine, "big.save('missing/f')", "limit.size");
        assertCaught(engine, "[1].save('missing/f', 'o1')", "cannot find");
        assertCaught(engine, "[1].save('.')", "not a file");
        assertEquals("old", Files.readString(root.resolve("f")));
        assertEquals(List.of("f"), List.of(root.toFile().list()));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingKeepsLinksAndPermissions() throws Exception {
        Path file = Files.writeString(root.resolve("f"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(root.resolve("link"), file);
        assertEquals("new", engine.eval("['new'].save('link'); return [].load('f')[0];"));
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));

        Files.createSymbolicLink(root.resolve("exit"), outside);
        assertCaught(engine, "[1].save('exit/f')", "files.root");
        assertFalse(Files.exists(outside.resolve("f")));
    }

    @Test
    void theRootMayBeOnAnotherFileSystem() throws Exception {
        try (FileSystem zip = FileSystems.newFileSystem(outside.resolve("game.zip"), Map.of("create", "true"))) {
            ScriptEngine zipped = Engines.with(Engines.filesIn(zip.getPath("/")));
            assertEquals("2", zipped.eval("[1].save('f'); [2].save('f'); return [].load('f')[0];"));
        }
    }

    @Test
    void linesFollowTheEncodingOption() throws IOException, ScriptException {
        Files.writeString(root.resolve("f"), "表\r\n示", Charset.forName("windows-31j"));
        assertCaught(engine, "[].load('f')", "encoding");
        ScriptEngine japanese = Engines.with(Engines.filesIn(root).with("encoding", "windows-31j"));
        assertEquals("表|示", japanese.eval("[].load('f').join('|')"));
    }
}
