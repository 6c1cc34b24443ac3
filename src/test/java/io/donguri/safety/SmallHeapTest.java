package io.donguri.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.testing.ChildJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
    @Test
    void memoryIsWeighedTrulyAndAHundredThousandCallsWaitIn256Megabytes() throws Exception {
        // This collector leaves no dead object among the live ones, so the heap's figure is exact.
        Process jvm = ChildJvm.start(
                List.of(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:MarkSweepAlwaysCompactCount=1",
                "-XX:-UseTLAB",
                ServiceFootprint.class.getName());
        assertEquals("", new String(jvm.getInputStream().readAllBytes(), UTF_8));
        assertEquals(0, jvm.waitFor());
    }

    @Test
    void theDefaultLimitsSuitAHeapOf256Megabytes(@TempDir Path scratch) throws Exception {
        Path log = scratch.resolve("log");
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseG1GC",
                        "-Dfile.encoding=UTF-8",
                        "-Dstdout.encoding=UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SmallHeap.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertTrue(jvm.waitFor(4, TimeUnit.MINUTES), "the checks do not end");
            assertEquals(0, jvm.exitValue(), Files.readString(log));
        } finally {
            jvm.destroyForcibly();
        }
    }
}
