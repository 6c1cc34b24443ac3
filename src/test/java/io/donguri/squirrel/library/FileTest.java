package io.donguri.squirrel.library;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** Squirrel's files act as C's, on disk and in a zip. No script here closes a file, since 2.2 cannot. */
@ParameterizedClass
@CsvSource({"SQUIRREL, false", "SQUIRREL, true", "SQUIRREL2, false"})
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FileTest {
    static final String HELPERS = """
            function put(f, text) { foreach (c in text) f.writen(c, 'b'); return f }
            function rest(f) { local text = ""; while (!f.eos()) text += f.readn('b').tochar(); return text }
            """;

    @Parameter(0)
    Lang lang;

    @Parameter(1)
    boolean isZipped;

    @TempDir
    Path folder;

    private FileSystem zip;
    private Path root;
    private DonguriEngine engine;

    @BeforeEach
    void start() throws Exception {
        zip = isZipped ? FileSystems.newFileSystem(folder.resolve("mod.zip"), Map.of("create", "true")) : null;
        root = isZipped ? zip.getPath("/") : folder;
        engine = newEngine(Options.none());
    }

    @AfterEach
    void closeZip() throws IOException {
        if (zip != null) {
            zip.close();
        }
    }

    @Test
    void renameReplacesAFileButNeverTheOtherKind() throws Exception {
        Files.createDirectory(root.resolve("folder"));
        Files.writeString(root.resolve("save"), "old");
        for (String names : List.of("folder save", "save folder", "absent save", "save absent/save", "save new/")) {
            String call = "rename(\"" + names.replace(" ", "\", \"") + "\")";
            assertEquals("rename() failed", failureOf(call).reason(), call);
        }
        engine.eval("rename(\"save\", \"save\")");
        assertEquals("old", text("save"));
        engine.eval("put(file(\"draft\", \"w\"), \"new\"); rename(\"draft\", \"save\")");
        assertEquals("new", text("save"));
        assertFalse(Files.exists(root.resolve("draft")));
        assertTrue(Files.isDirectory(root.resolve("folder")));
    }

    @Test
    void aFileThatIsRenamedOverIsWholeAtEveryMoment() throws Exception {
        Files.writeString(root.resolve("save"), "whole");
        Future<Object> saving = Threads.start(
                () -> engine.eval(
                        "for (local i = 0; i < 300; i++) { put(file(\"draft\", \"w\"), \"whole\"); rename(\"draft\", \"save\") }"));
        do {
            assertEquals("whole", text("save"));
        } while (!saving.isDone());
        saving.get();
    }

    @Test
    void anOpenFileFollowsItsRenameAndOutlivesItsRemoval() throws Exception {
        assertEquals("abcd", engine.eval("""
                local f = put(file("draft", "w"), "ab")
                rename("draft", "save")
                put(f, "cd")
                local reader = file("save", "r")
                remove("save")
                return rest(reader)
                """));
        assertFalse(Files.exists(root.resolve("draft")));
    }

    @Test
    void appendingKeepsWhatWasThereWhereverTheScriptSeeks() throws Exception {
        Files.writeString(root.resolve("log"), "old");
        assertEquals("3 5 old123", engine.eval("""
                local a = file("log", "a"), b = file("log", "a+"), start = a.tell()
                a.seek(0)
                put(a, "1"); put(b, "2")
                local end = b.tell()
                put(a, "3")
                b.seek(0)
                return start + " " + end + " " + rest(b)
                """));
    }

    @Test
    void recordsFromSeveralWritersAllArriveWhole() throws Exception {
        Threads.onThreads(1, n -> newEngine(Options.none()).eval("""
                local log = file("log", "a")
                for (local i = 0; i < 50; i++) { put(log, "writer %d\\n"); log.flush() }
                """.formatted(n)));
        List<String> lines = text("log").lines().sorted().toList();
        assertEquals(50 * Threads.COUNT, lines.size());
        for (int i = 0; i < lines.size(); i++) {
            assertEquals("writer " + i / 50, lines.get(i));
        }
    }

    @Test
    void whatADroppedFileHeldIsSeenByTheScript() throws Exception {
        assertEquals("7 8 return 7+1", engine.eval("""
                put(file("a.nut", "w"), "return 7")
                local reader = file("a.nut", "r"), writer = file("a.nut", "a"), first = dofile("a.nut")
                put(writer, "+1")
                writer = null
                collectgarbage()
                local text = rest(reader)
                return first + " " + loadfile("a.nut")() + " " + text
                """));
    }

    @Test
    void whatADroppedFileHeldIsSeenByJavaThatTheScriptCalls() throws Exception {
        engine.put("host", (Callable<String>) () -> text("a"));
        assertEquals("x", engine.eval("put(file(\"a\", \"w\"), \"x\"); return host.call()"));
    }

    @Test
    void whatADroppedFileHeldIsSeenWhileTheScriptGoesOnComputing() throws Exception {
        Files.createFile(root.resolve("a"));
        FutureTask<DonguriException> run =
                new FutureTask<>(() -> failureOf("put(file(\"a\", \"a\"), \"ready\"); while (true) {}"));
        Thread thread = Threads.daemon(run);
        while (!text("a").equals("ready")) {
            Thread.sleep(5);
        }
        thread.interrupt();
        assertEquals(DonguriException.Kind.STOPPED, run.get().kind());
    }

    @Test
    void nothingIsLostHoweverTheCallEnds() throws Exception {
        engine = newEngine(Options.none().with("limit.steps", 10_000));
        engine.eval("log <- put(file(\"log\", \"w\"), \"a\"); function add(text) { put(log, text) }");
        assertEquals("a", text("log"));
        engine.invokeFunction("add", "b");
        assertEquals("ab", text("log"));
        failureOf("add(\"c\"); throw 1");
        assertEquals("abc", text("log"));
        failureOf("add(\"d\"); while (true) {}");
        assertEquals("abcd", text("log"));
        failureOf("seterrorhandler(function(e) { add(\"e\") }); throw 1");
        engine.close();
        assertEquals("abcde", text("log"));
    }

    @Test
    void anInterruptClosesNoFileAndLosesNoByte() throws Exception {
        engine.eval("out <- file(\"a\", \"w\"); source <- file(\"a\", \"r\"); count <- 0");
        for (int round = 0; round < 10; round++) {
            FutureTask<DonguriException> run = new FutureTask<>(() -> failureOf(
                    "while (true) { out.writen(1, 'b'); count++; if (count % 50 == 0) source.readblob(50) }"));
            Thread thread = Threads.daemon(run);
            thread.join(5);
            thread.interrupt();
            assertEquals(DonguriException.Kind.STOPPED, run.get().kind());
            assertEquals(engine.get("count"), Files.size(root.resolve("a")));
        }
        assertEquals(2L, engine.eval("out.writen(2, 'b'); source.seek(-1, 'e'); return source.readn('b')"));
    }

    @Test
    void randomReadsWritesAndSeeksAgreeWithAnArray() throws Exception {
        Random random = new Random(12);
        byte[] model = new byte[40_000];
        random.nextBytes(model);
        Files.write(root.resolve("a"), model);
        StringBuilder script = new StringBuilder("""
                function fill(f, count, seed) {
                    local to = seed % 2 ? f : blob()
                    for (local i = 0; i < count; i++) to.writen(seed + i, 'b')
                    if (to != f) f.writeblob(to)
                }
                function sum(f, count) { local s = 0; foreach (b in f.readblob(count)) s = (s * 31 + b) % 65521; return s }
                local f = file("a", "r+")
                """);
        for (int step = 0, at = 0; step < 150; step++) {
            int count = 1 + random.nextInt(random.nextBoolean() ? 8 : 9000);
            if (at + count > model.length || random.nextInt(4) == 0) {
                at = random.nextInt(model.length - count);
                script.append("f.seek(%d)\n".formatted(at));
            }
            boolean writes = random.nextBoolean();
            int sum = 0;
            for (int i = 0; i < count; i++, at++) {
                model[at] = writes ? (byte) (step + i) : model[at];
                sum = (sum * 31 + (model[at] & 0xFF)) % 65521;
            }
            script.append(
                    writes
                            ? "fill(f, %d, %d)\n".formatted(count, step)
                            : "assert(sum(f, %d) == %d)\n".formatted(count, sum));
            script.append("assert(f.tell() == %d)\n".formatted(at));
        }
        engine.eval(script + "f.seek(3, 'e'); f.writen(0, 'b')");
        assertArrayEquals(Arrays.copyOf(model, model.length + 4), Files.readAllBytes(root.resolve("a")));
    }

    @Test
    void onlyWritingModesMakeAFile() throws Exception {
        for (String call :
                List.of("file(\"a\", \"r\")", "file(\"a\", \"r+\")", "file(\"a/\", \"w\")", "file(\"b/a\", \"a\")")) {
            assertEquals("cannot open file", failureOf(call).reason(), call);
        }
        assertFalse(Files.exists(root.resolve("a")));
        engine.eval("put(file(\"a\", \"wx\"), \"x\")");
        assertEquals("cannot open file", failureOf("file(\"a\", \"wx\")").reason());
        engine.eval("file(\"a\", \"w\")");
        assertEquals("", text("a"));
    }

    private DonguriEngine newEngine(Options options) throws DonguriException {
        DonguriEngine made = lang.newEngine(options.with("allow", "files").with("files.root", root));
        made.eval(HELPERS);
        return made;
    }

    private DonguriException failureOf(String script) {
        return assertThrows(DonguriException.class, () -> engine.eval(script), script);
    }

    private String text(String name) throws IOException {
        return Files.readString(root.resolve(name));
    }
}
