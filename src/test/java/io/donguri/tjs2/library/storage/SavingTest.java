package io.donguri.tjs2.library.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.ChildJvm;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a save goes, and what it leaves behind. */
class SavingTest {
    @TempDir
    Path folder;

    /** A save that never ends. */
    public static void main(String[] arguments) throws IOException {
        try (Draft draft = Draft.in(Path.of(arguments[0]))) {
            Files.writeString(draft.path, "half");
            System.out.println();
            System.in.read();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a/b/../c, a/c",
        "a\\.\\b//c, a/b/c",
        "a/b/.../c, c",
        "a/b/.., a/",
        "a/../../../b/../c, ../../c",
        "/a/../b, /b",
        "C:/a/../b, C:/b",
        "//server/share/a/../b, //server/share/b",
        "..a/b../.c, ..a/b../.c"
    })
    void dotsAreResolvedInTheText(String name, String expected) {
        assertEquals(expected, StorageNames.normalized(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1].save", "[1].saveStruct", "(Dictionary.saveStruct incontextof %[])"})
    void aSaveMakesItsFoldersAndNoOthers(String save) throws Exception {
        String script = save + "('absent/../セーブ/slot 1/f'); return Storages.isExistentStorage('セーブ/x/../slot 1/f');";
        assertEquals(1L, engineIn(folder).eval(script.replace("セーブ", "saves")));
        assertEquals(List.of("saves"), names(folder));
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("game.zip"), Map.of("create", "true"))) {
            assertEquals(1L, engineIn(zip.getPath("/")).eval(script));
            assertEquals(List.of("f"), names(zip.getPath("/セーブ/slot 1")));
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void dotsAfterALinkOrAMissingFolderLeadBackWithoutARootToo() throws Exception {
        Files.createSymbolicLink(folder.resolve("link"), Files.createDirectories(folder.resolve("far/away")));
        DonguriEngine engine = Lang.TJS2.newEngine(Options.none().with("allow", "files"));
        engine.put("dir", folder + "/");
        assertEquals("x|x|0", engine.eval("""
                ['x'].save(dir + 'link/../f');
                Storages.addAutoPath(dir + 'absent/../');
                var found = [].load(dir + 'absent/../f')[0] + '|' + [].load('f')[0];
                Storages.removeAutoPath(dir);
                return found + '|' + Storages.isExistentStorage('f');
                """));
        assertEquals(List.of("f", "far", "link"), names(folder));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveThroughALinkMakesTheFileThatItNames() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("f"));
        DonguriEngine engine = Lang.TJS2.newEngine(Options.none().with("allow", "files"));
        engine.eval("[1].save('" + link + "')");
        assertTrue(Files.isSymbolicLink(link) && Files.isRegularFile(folder.resolve("f")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-", "rwxr-x---"})
    @DisabledOnOs(OS.WINDOWS)
    void aSaveKeepsThePermissions(String permissions) throws Exception {
        Map<String, String> posix = Map.of("create", "true", "enablePosixFileAttributes", "true");
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("game.zip"), posix)) {
            for (Path root : List.of(folder, zip.getPath("/"))) {
                Path file = Files.writeString(root.resolve("f"), "something longer than the save");
                Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
                assertEquals("1", engineIn(root).eval("[1].save('f'); [2].save('f', 'o8'); return [].load('f')[0];"));
                assertEquals(permissions, PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveByRootKeepsTheOwner() throws Exception {
        Path file = Files.createFile(folder.resolve("f"));
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 5678);
        engineIn(folder).eval("[1].save('f')");
        assertEquals(Map.of("uid", 1234, "gid", 5678), Files.readAttributes(file, "unix:uid,gid"));
    }

    @Test
    void aSaveClearsUpAfterAKilledOneButLeavesOneThatIsGoingOn() throws Exception {
        DonguriEngine engine = engineIn(folder);
        Files.createFile(folder.resolve(".saving-notes"));
        Process other = ChildJvm.start(List.of(), SavingTest.class.getName(), folder.toString());
        try {
            other.getInputStream().read();
            engine.eval("[1].save('f')");
            assertEquals(4, names(folder).size());
        } finally {
            other.destroyForcibly().waitFor();
        }
        Files.writeString(folder.resolve(".saving-3fa9c01b22e4d7f0"), "a draft of the first release");
        engine.eval("[1].save('f')");
        assertEquals(List.of(".saving-notes", "f"), names(folder));
    }

    @Test
    void savesAtTheSameTimeDoNotDisturbEachOther() throws Exception {
        Threads.onThreads(
                5, n -> assertEquals(1L, engineIn(folder).eval("[1].save('a/b/f'); return [].load('a/b/f').count;")));
        assertEquals(List.of("f"), names(folder.resolve("a/b")));
    }

    private static DonguriEngine engineIn(Path root) {
        return Lang.TJS2.newEngine(Options.none().with("allow", "files").with("files.root", root));
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        }
    }
}
