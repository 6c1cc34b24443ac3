package io.donguri.squirrel.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.cli.Main;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.ChildJvm;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pipes, devices, descriptors and system calls. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UnixFileTest {
    @TempDir
    Path folder;

    private Path pipe;
    private DonguriEngine engine;

    @BeforeEach
    void start() throws Exception {
        pipe = folder.resolve("pipe");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
        engine = Lang.SQUIRREL.newEngine(Options.none().with("allow", "all"));
        engine.put("pipe", pipe.toString());
        engine.put("plain", folder.resolve("plain").toString());
        engine.eval(FileTest.HELPERS);
    }

    @Test
    void aPipeIsReadToItsEndAndHasNoPosition() throws Exception {
        Future<Path> writer = Threads.start(() -> Files.writeString(pipe, "A" + "b".repeat(200_000)));
        assertEquals(List.of(65L, -1L, -1L, -1L, 1L, 10L, 199_990L), engine.eval("""
                local f = file(pipe, "r")
                return [f.readn('b'), f.tell(), f.len(), f.seek(0), f.eos(), f.readblob(10).len(), f.readblob(1 << 40).len()]
                """));
        writer.get();
    }

    @ParameterizedTest
    @ValueSource(strings = {"put(file(pipe, \"w\"), \"hi\").close()", "put(file(pipe, \"a\"), \"hi\"); return 1"})
    void aPipeEndsWhenItIsClosedOrDropped(String script) throws Exception {
        Future<String> reader = Threads.start(() -> Files.readString(pipe));
        engine.eval(script);
        assertEquals("hi", reader.get());
    }

    @Test
    void aScriptMayComeFromAPipe() throws Exception {
        Future<Path> writer = Threads.start(() -> Files.writeString(pipe, "return 1"));
        assertEquals(1L, engine.eval("dofile(pipe)"));
        writer.get();
        writer = Threads.start(() -> Files.writeString(pipe, "return 2"));
        assertEquals(2L, engine.evalFile(pipe));
        writer.get();
    }

    @Test
    void anInterruptEndsAWaitToReadAndLeavesThePipeOpen() throws Exception {
        Future<OutputStream> opening = Threads.start(() -> Files.newOutputStream(pipe));
        engine.eval("f <- file(pipe, \"r\")");
        try (OutputStream out = opening.get()) {
            assertInterruptStops("try { f.readn('b') } catch (e) {}");
            out.write(7);
        }
        assertEquals(7L, engine.eval("f.readn('b')"));
    }

    @Test
    void anInterruptEndsAWaitToWriteAndLeavesThePipeOpen() throws Exception {
        Future<InputStream> opening = Threads.start(() -> Files.newInputStream(pipe));
        engine.eval("f <- file(pipe, \"w\")");
        try (InputStream in = opening.get()) {
            assertInterruptStops("while (true) try { f.writeblob(blob(100000)) } catch (e) {}");
            Future<String> reader = Threads.start(() -> new String(in.readAllBytes(), UTF_8));
            engine.eval("put(f, \"end\").close()");
            assertTrue(reader.get().endsWith("end"));
        }
    }

    @Test
    void aCommandSeesWhatADroppedFileHeld() throws Exception {
        assertEquals(0L, engine.eval("put(file(plain, \"w\"), \"x\"); return system(\"test -s \" + plain)"));
    }

    @Test
    void aFullDiskIsReportedHoweverLate() throws Exception {
        engine.eval("function full() { return put(file(\"/dev/full\", \"w\"), \"x\") }");
        assertEquals("io error", failureOf("full().flush()").reason());
        assertEquals("io error", failureOf("full().close()").reason());
        String reason = failureOf("local f = file(plain, \"w\"); full(); put(f, \"kept\")")
                .reason();
        assertTrue(reason.startsWith("cannot write '/dev/full': "), reason);
        assertEquals("kept", Files.readString(folder.resolve("plain")));
    }

    @Test
    void devicesAreFilesWithoutASize() throws Exception {
        assertEquals(List.of(10_000L, 0L), engine.eval("""
                [file("/dev/zero", "r").readblob(10000).len(), put(file("/dev/null", "w"), "x").len()]
                """));
    }

    @Test
    void bytesAreNotWrittenOneByOne() throws Exception {
        long before = writeCalls();
        engine.eval("""
                local a = file(plain, "w"), b = file(plain + "2", "a")
                for (local i = 0; i < 100000; i++) { a.writen(i, 'b'); b.writen(a.tell(), 'b') }
                """);
        long calls = writeCalls() - before;
        assertTrue(calls < 100, calls + " system calls");
        assertEquals(100_000, Files.size(folder.resolve("plain2")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:-DisableExplicitGC", "-XX:+DisableExplicitGC"})
    void droppedFilesDoNotUseUpDescriptors(String flag) throws Exception {
        Path script = Files.writeString(folder.resolve("a.nut2"), """
                local kept = file("a.nut2", "r")
                remove("a.nut2")
                for (local i = 0; i < 1000; i++) { file("log", "a").writen(i, 'b'); file("log", "r").readn('b') }
                print(kept.readblob(5).len() + " " + file("log", "r").len())
                """);
        Process child = ChildJvm.start(
                List.of("sh", "-c", "cd \"$0\" && ulimit -n 512 && exec \"$@\"", folder.toString()),
                flag,
                "-Xmx64m",
                Main.class.getName(),
                script.toString());
        assertEquals("5 1000", new String(child.getInputStream().readAllBytes(), UTF_8));
    }

    private static long writeCalls() throws IOException {
        String counts = Files.readString(Path.of("/proc/thread-self/io"));
        return Long.parseLong(counts.replaceAll("(?s).*syscw: (\\d+).*", "$1"));
    }

    private void assertInterruptStops(String waiting) throws Exception {
        FutureTask<DonguriException> run = new FutureTask<>(() -> failureOf(waiting));
        Thread thread = Threads.daemon(run);
        thread.join(200);
        thread.interrupt();
        assertEquals(DonguriException.Kind.STOPPED, run.get().kind());
    }

    private DonguriException failureOf(String script) {
        return assertThrows(DonguriException.class, () -> engine.eval(script), script);
    }
}
