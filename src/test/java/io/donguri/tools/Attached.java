package io.donguri.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.Options;
import io.donguri.testing.DebugClient;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An engine with a port, an editor that is attached to it, and a script that runs on another thread. */
abstract class Attached extends EachEngine {
    @TempDir
    Path folder;

    final int port = DebugClient.freePort();
    DebugClient editor;
    Path script;
    Future<Object> result;

    /** Most tests hold in frozen code, which is the harder case. */
    Options options() {
        return Options.none()
                .with("debug", port)
                .with("debug.token", DebugClient.TOKEN)
                .with("freeze", "always");
    }

    @BeforeEach
    final void attachFirst() throws IOException {
        attachTo(options());
    }

    @AfterEach
    final void detach() throws IOException {
        editor.close();
        engine.close();
    }

    final void attachTo(Options options) throws IOException {
        if (editor != null) {
            detach();
        }
        engine = lang.newEngine(options);
        capture(engine.getContext());
        editor = DebugClient.connect(port).attach(Map.of());
    }

    final void write(String... lines) throws IOException {
        script = Files.writeString(folder.toRealPath().resolve("rule." + lang.extension), lines(lines));
    }

    final void run() {
        editor.start();
        result = Threads.start(() -> engine.evalFile(script));
    }

    /** Runs the lines as far as the one that ends in {@code //!}. */
    final void runToMark(String... lines) throws Exception {
        write(lines);
        int line = IntStream.range(0, lines.length)
                        .filter(i -> lines[i].endsWith("//!"))
                        .findFirst()
                        .orElseThrow()
                + 1;
        editor.breakAt(script, line);
        run();
        editor.stop("breakpoint");
        assertEquals(line, editor.lines().get(0));
        editor.breakAt(script);
    }

    final Object finish() {
        editor.resume();
        return DebugClient.await(result);
    }
}
