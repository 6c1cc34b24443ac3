package io.donguri.bench;

import io.donguri.bench.Samples.Sample;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Takes each measurement in a fresh process. A failure is noted, and the other measurements go on. */
final class Launcher implements AutoCloseable {
    private static final int TIMEOUT_SECONDS = 180;

    final Effort effort;
    final String java;

    private final Path probeClasses;
    private final Path scratch = Files.createTempDirectory("side-by-side");
    private final List<String> problems = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    Launcher(String java, Path probeClasses, Effort effort) throws IOException {
        this.java = java;
        this.probeClasses = probeClasses;
        this.effort = effort;
    }

    List<String> problems() {
        return problems;
    }

    /** What a reader of the figures should know, though nothing failed. */
    List<String> remarks() {
        return remarks;
    }

    /** The cache folder that the processes are given in place of the user's. */
    Path cache() {
        return scratch.resolve("cache");
    }

    /** A file that lasts until this is closed. */
    Path write(String name, String text) {
        try {
            return Files.writeString(scratch.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs {@link Probe} on a JVM contestant. */
    Samples probe(Contestant contestant, String kind, Object... arguments) {
        List<String> command =
                new ArrayList<>(List.of(java, "-cp", probeClasses + File.pathSeparator + contestant.path()));
        command.add("-Ddonguri.freeze=" + (contestant.freezes() ? "hot" : "never"));
        contestant.options().forEach(option -> command.add("-Ddonguri." + option));
        command.add("-Dpolyglot.engine.WarnInterpreterOnly=false");
        command.addAll(List.of(Probe.class.getName(), contestant.engine(), kind));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return launch(contestant.label() + " " + kind, command);
    }

    /** Times an expression on a native contestant, after the definitions. */
    Samples drive(Contestant contestant, String definitions, String expression) {
        String driver = contestant.syntax().nativeDriver(expression, effort.nativeCalls());
        Path script = write("driver." + contestant.syntax().extension, definitions + "\n" + driver + "\n");
        return launch(contestant.label() + " " + expression, List.of(contestant.path(), script.toString()));
    }

    /** Milliseconds from a command's start to its end, or NaN if it does not print what it should. */
    double timeCommand(List<String> command, String expected) {
        try {
            long start = System.nanoTime();
            List<String> lines = run(command);
            double millis = (System.nanoTime() - start) / 1e6;
            if (!lines.equals(List.of(expected))) {
                throw new IOException("printed " + lines);
            }
            return millis;
        } catch (IOException e) {
            problems.add("FAILED " + command + ": " + e.getMessage());
            return Double.NaN;
        }
    }

    private Samples launch(String what, List<String> command) {
        try {
            List<String> lines = run(command);
            List<Sample> samples = lines.stream()
                    .filter(line -> line.startsWith(Probe.MARK))
                    .map(line -> line.substring(Probe.MARK.length()).split(" ", 2))
                    .map(fields -> new Sample(Double.parseDouble(fields[0]), fields[1]))
                    .toList();
            if (samples.isEmpty()) {
                throw new IOException("no samples " + lines.stream().limit(4).toList());
            }
            return new Samples(samples);
        } catch (IOException e) {
            problems.add("FAILED " + what + ": " + e.getMessage());
            return new Samples(List.of());
        }
    }

    /** Gives the lines that the command printed. */
    private List<String> run(List<String> command) throws IOException {
        Path log = scratch.resolve("output.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        // For bin/donguri.
        builder.environment().put("XDG_CACHE_HOME", cache().toString());
        builder.environment()
                .put("JAVA_HOME", Path.of(java).resolveSibling("..").toString());
        builder.environment().remove("JAVA_OPTS");
        Process process = builder.start();
        process.getOutputStream().close();
        try {
            if (!process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly().waitFor();
                throw new IOException("still running after " + TIMEOUT_SECONDS + " s");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
        List<String> lines = new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                .lines()
                .toList();
        if (process.exitValue() != 0) {
            throw new IOException("exit status " + process.exitValue() + " "
                    + lines.stream().limit(4).toList());
        }
        return lines;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
