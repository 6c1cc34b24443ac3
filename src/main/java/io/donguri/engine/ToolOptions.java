package io.donguri.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.donguri.runtime.Instrument;
import io.donguri.runtime.Settings;
import io.donguri.tools.ReportFile;
import io.donguri.tools.dap.DebugPort;
import io.donguri.tools.debug.LaunchedBy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads the options that put a tool to work: the debugger, coverage and the profiler. */
final class ToolOptions {
    private interface Report {
        void writeTo(Path file) throws IOException;
    }

    /** For options that name a file. All engines that name it add to it, until the JVM ends. */
    private static final Map<Path, Coverage> COVERAGES = new ConcurrentHashMap<>();

    private static final Map<Path, Profiler> PROFILERS = new ConcurrentHashMap<>();

    private final OptionReader reader;

    ToolOptions(OptionReader reader) {
        this.reader = reader;
    }

    static void write(Path file, String text) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Files.write(file, text.getBytes(UTF_8));
    }

    /** The port comes last, since nothing would close it if another option were refused. */
    Settings addTo(Settings plain, DonguriEngineFactory factory) {
        Object debug = reader.valueOf("debug");
        int port = debug == null || debug instanceof LaunchedBy ? 0 : port(debug);
        boolean waits = reader.choice("debug.wait", List.of("false", "true")).equals("true");
        String token = token();
        List<Instrument> instruments = new ArrayList<>();
        Profiler profiler = profiler();
        if (profiler != null) {
            instruments.add(profiler.sampler);
        }
        Coverage coverage = coverage();
        if (coverage != null) {
            coverage.compiler.noteEngine(factory, plain);
            instruments.add(coverage.counter);
        }
        if (port != 0) {
            instruments.add(DebugPort.join(port, token, waits));
        } else if (debug instanceof LaunchedBy editor && editor.debugger() != null) {
            instruments.add(editor.debugger());
        }
        Settings settings = plain.withCode(plain.code().withInstruments(List.copyOf(instruments)));
        return debug instanceof LaunchedBy editor && settings.ownDirectory() == null
                ? settings.inDirectory(editor.directory())
                : settings;
    }

    private int port(Object value) {
        String digits = value.toString().strip();
        int port = digits.matches("\\d{1,5}") ? Integer.parseInt(digits) : 0;
        if (port < 1 || port > DebugPort.HIGHEST) {
            throw reader.bad("debug", "a port from 1 to " + DebugPort.HIGHEST + ", or none");
        }
        return port;
    }

    private @Nullable String token() {
        Object token = reader.valueOf("debug.token");
        if (token != null && token.toString().isBlank()) {
            throw reader.bad("debug.token", "some text");
        }
        return token == null ? null : token.toString();
    }

    private @Nullable Profiler profiler() {
        Object value = reader.valueOf("profile");
        if (value == null || value instanceof Profiler) {
            return (Profiler) value;
        }
        return PROFILERS.computeIfAbsent(reportFile("profile", value), file -> {
            Profiler profiler = new Profiler();
            writeAtExit(profiler::writeSpeedscope, file);
            return profiler;
        });
    }

    private @Nullable Coverage coverage() {
        Object value = reader.valueOf("coverage");
        if (value == null) {
            return null;
        }
        List<Path> included = existingPaths("coverage.include");
        List<Path> excluded = existingPaths("coverage.exclude");
        Coverage coverage = value instanceof Coverage given
                ? given
                : COVERAGES.computeIfAbsent(reportFile("coverage", value), file -> {
                    Coverage fresh = new Coverage();
                    writeAtExit(fresh::writeLcov, file);
                    return fresh;
                });
        included.forEach(coverage::include);
        excluded.forEach(coverage::exclude);
        return coverage;
    }

    private Path reportFile(String name, Object value) {
        try {
            return ReportFile.named(value);
        } catch (IllegalArgumentException e) {
            throw reader.bad(name, "a file to write, and " + e.getMessage());
        }
    }

    private List<Path> existingPaths(String name) {
        Object value = reader.valueOf(name);
        Collection<?> items = value instanceof Collection<?> given
                ? given
                : value == null
                        ? List.of()
                        : value instanceof Path
                                ? List.of(value)
                                : List.of(value.toString().split(","));
        List<Path> paths = new ArrayList<>();
        for (Object item : items) {
            try {
                paths.add((item instanceof Path path
                                ? path
                                : Path.of(String.valueOf(item).strip()))
                        .toRealPath());
            } catch (IOException | InvalidPathException e) {
                throw reader.bad(name, "files or directories that exist, with commas between");
            }
        }
        return paths;
    }

    /** Logging may have shut down by then. */
    private static void writeAtExit(Report report, Path file) {
        Runnable writing = () -> {
            try {
                report.writeTo(file);
            } catch (IOException | UncheckedIOException e) {
                System.err.println("Donguri cannot write " + file + ": " + e);
            }
        };
        Runtime.getRuntime().addShutdownHook(new Thread(writing, "donguri-report"));
    }
}
