package io.donguri.cli;

import io.donguri.api.Options;
import io.donguri.engine.Coverage;
import io.donguri.engine.Profiler;
import io.donguri.runtime.FileAccess;
import io.donguri.tools.ReportFile;
import io.donguri.tools.ScriptFolders;
import io.donguri.tools.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The coverage and the profile of one run: their files, and their tables, which go to standard error. */
final class Reports {
    private final Streams streams;
    private final @Nullable BigDecimal minimum;
    private final @Nullable Path coverageFile;
    private final @Nullable Path profileFile;
    private final @Nullable Coverage coverage;
    private final @Nullable Profiler profiler;
    private final Options options;
    private volatile boolean isOver;

    /**
     * @param minimum the value of {@code --coverage-min}
     * @param directory the working directory
     */
    Reports(Launch launch, @Nullable BigDecimal minimum, Path directory, Streams streams) {
        this(launch.options(), minimum, () -> projectOf(launch, directory), streams);
    }

    /** @param usualFiles what counts for coverage even if it never loads, unless an option says */
    Reports(Options given, @Nullable BigDecimal minimum, Supplier<List<Path>> usualFiles, Streams streams) {

        this.streams = streams;
        this.minimum = minimum;
        this.coverageFile = fileOf("coverage", given);
        this.profileFile = fileOf("profile", given);
        if (coverageFile != null && coverageFile.equals(profileFile)) {
            throw new UsageException("--coverage and --profile name the same file");
        }
        this.coverage = coverageFile != null || minimum != null ? new Coverage() : null;
        this.profiler = profileFile != null ? new Profiler() : null;
        this.options = addedTo(given);
        if (coverage != null && Flags.valueOf(given, "coverage.include") == null) {
            usualFiles.get().forEach(coverage::include);
        }
    }

    /** Those for the engine. */
    Options options() {
        return options;
    }

    /** Other options, with the coverage and the profiler of this run. */
    Options addedTo(Options other) {
        Options covered = coverage == null ? other : other.with("coverage", coverage);
        return profiler == null ? covered : covered.with("profile", profiler);
    }

    void leaveOutOfCoverage(Path file) {
        if (coverage != null) {
            coverage.exclude(file);
        }
    }

    /** Runs the scripts, and reports however they end, even by Ctrl-C. Gives the exit code. */
    int around(IntSupplier scripts) {
        if (coverage == null && profiler == null) {
            return scripts.getAsInt();
        }
        streams.atExit(this::write);
        try {
            int code = scripts.getAsInt();
            return write() || code != ExitCode.OK ? code : ExitCode.FAILED;
        } finally {
            isOver = true;
        }
    }

    /** Whether all is well. */
    private synchronized boolean write() {
        if (isOver) {
            return true;
        }
        isOver = true;
        // That is how an editor ends a program, and it would stop the compiling of the files that never loaded.
        Thread.interrupted();
        streams.endLine();
        try {
            if (profiler != null && profileFile != null) {
                streams.err().show(profiler.table());
                profiler.writeSpeedscope(profileFile);
            }
            if (coverage != null) {
                streams.err().show(coverage.table());
                if (coverageFile != null) {
                    coverage.writeLcov(coverageFile);
                }
                return isEnough(coverage.lines());
            }
            return true;
        } catch (IOException | UncheckedIOException e) {
            streams.err().line("donguri: cannot write a report: " + e.getMessage());
            return false;
        }
    }

    private boolean isEnough(Coverage.Tally lines) {
        BigDecimal percent = BigDecimal.valueOf(100L * lines.hit())
                .divide(
                        BigDecimal.valueOf(Math.max(1, lines.total())),
                        minimum == null ? 1 : Math.max(1, minimum.scale()),
                        RoundingMode.DOWN);
        if (minimum != null && percent.compareTo(minimum) < 0) {
            streams.err()
                    .line("donguri: " + percent + "% of the lines ran, and --coverage-min is "
                            + minimum.toPlainString());
            return false;
        }
        return true;
    }

    /** The scripts of the run's language below the working directory, if that is a project's, or else beside its files. */
    private static List<Path> projectOf(Launch launch, Path directory) {
        Project project = launch.project();
        Path here = ScriptFolders.real(project != null ? project.root() : directory);
        Set<Path> folders = new HashSet<>();
        for (String name : launch.files()) {
            if (!name.equals(Launch.STANDARD_INPUT)) {
                Path file = ScriptFolders.real(Path.of(name));
                folders.add(
                        file.startsWith(here) && isProject(here)
                                ? here
                                : file.resolve("..").normalize());
            }
        }
        List<Path> files = new ArrayList<>();
        for (Path folder : folders) {
            files.addAll(scriptsBelow(folder, launch.language(), project));
        }
        return files;
    }

    /** Without stubs and what the project skips. */
    static List<Path> scriptsBelow(Path folder, ScriptLanguage language, @Nullable Project project) {
        try {
            List<Path> files = new ArrayList<>(
                    isProject(folder)
                            ? ScriptFolders.below(
                                    folder, language::accepts, path -> project != null && project.skips(path))
                            : List.of());
            files.removeIf(file -> !Files.isRegularFile(file)
                    || (project != null && project.stubs().contains(file)));
            return files;
        } catch (IOException e) {
            throw new UsageException("cannot read " + folder + ": " + FileAccess.reason(e));
        }
    }

    private static boolean isProject(Path folder) {
        return folder.getParent() != null
                && !folder.equals(ScriptFolders.real(Path.of(System.getProperty("user.home"))));
    }

    private static @Nullable Path fileOf(String option, Options given) {
        Object name = Flags.valueOf(given, option);
        try {
            return name == null || name.equals("none") ? null : ReportFile.named(name);
        } catch (IllegalArgumentException e) {
            throw new UsageException(EngineFlags.flagOf(option) + " takes the file to write, but was given " + name
                    + ": " + e.getMessage());
        }
    }

    static boolean areWanted(Options given) {
        return Flags.valueOf(given, "coverage") != null || Flags.valueOf(given, "profile") != null;
    }
}
