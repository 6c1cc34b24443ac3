package io.donguri.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Threads;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** An interrupt during the use of a file is a stop like any other, and harms neither the file nor a zip around it. */
class InterruptedFileTest extends EachEngine {
    @TempDir
    Path folder;

    @Test
    void onDisk() throws Exception {
        interruptEachUse(Files.writeString(folder.resolve("a"), "return 1;"));
    }

    @Test
    void inAZip() throws Exception {
        try (FileSystem zip = storedZip()) {
            Files.writeString(zip.getPath("/unsaved"), "the host's");
            interruptEachUse(zip.getPath("/a"));
        }
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("mod.zip"))) {
            assertEquals("the host's", Files.readString(zip.getPath("/unsaved")));
        }
    }

    @Test
    void whenTheHostNamesAFileInAZip() throws Exception {
        try (FileSystem zip = storedZip()) {
            Path script = zip.getPath("/a");
            interrupt(() -> {
                while (true) {
                    engine.compileFile(script);
                }
            });
            assertEquals(1L, engine.evalFile(script));
        }
    }

    @Test
    void whatIsReadFromAZipCountsAsAllocation() throws Exception {
        try (FileSystem zip = storedZip()) {
            Files.write(zip.getPath("/large"), new byte[1 << 20]);
            DonguriEngine confined = lang.newEngine(Options.none()
                    .with("allow", "files")
                    .with("files.root", zip.getPath("/"))
                    .with("limit.allocation", 20 << 20));
            String script = either(
                    "for (local i = 0; i < 40; i++) file(\"large\", \"r\")",
                    "for (var i = 0; i < 40; i++) try { Scripts.evalStorage('large', 'o1048575'); } catch (e) {}");
            assertEquals(
                    DonguriException.Kind.STOPPED,
                    assertThrows(DonguriException.class, () -> confined.eval(script))
                            .kind());
        }
    }

    private void interruptEachUse(Path script) throws Exception {
        DonguriEngine confined =
                lang.newEngine(Options.none().with("allow", "files").with("files.root", script.getParent()));
        List<String> uses = either(
                List.of(
                        "dofile(\"a\")",
                        "file(\"a\", \"r\").readn('b')",
                        "file(\"b\", \"a\").writen(1, 'b')",
                        "rename(\"a\", \"a\")",
                        "file(\"c\", \"w\").len(); remove(\"c\")"),
                List.of("Scripts.execStorage('a')", "Storages.isExistentStorage('a')", "[1].save('b')"));
        for (String use : uses) {
            interrupt(() -> confined.eval("while (true) { try { " + use + "; } catch (e) { return e; } }"));
            assertEquals("return 1;", Files.readString(script), use);
        }
    }

    /** Only what a zip held when it was opened is read through its channel. */
    private FileSystem storedZip() throws IOException {
        Path file = folder.resolve("mod.zip");
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("create", "true"))) {
            Files.writeString(zip.getPath("/a"), "return 1;");
            // With a time of access, even reading the entry's attributes uses the channel.
            Files.setAttribute(zip.getPath("/a"), "lastAccessTime", FileTime.fromMillis(0));
        }
        return FileSystems.newFileSystem(file);
    }

    private static void interrupt(Executable endless) throws Exception {
        for (int round = 0; round < 10; round++) {
            FutureTask<DonguriException> run = new FutureTask<>(() -> {
                DonguriException stop = assertThrows(DonguriException.class, endless);
                assertTrue(Thread.currentThread().isInterrupted(), stop::toString);
                return stop;
            });
            Thread thread = Threads.daemon(run);
            Thread.sleep(round);
            thread.interrupt();
            assertEquals(DonguriException.Kind.STOPPED, run.get().kind());
        }
    }
}
