package io.donguri.engine;

import io.donguri.tools.ScriptFolders;
import io.donguri.tools.coverage.Counter;
import io.donguri.tools.coverage.CoverageTable;
import io.donguri.tools.coverage.FileCounts;
import io.donguri.tools.coverage.Lcov;
import io.donguri.tools.coverage.Project;
import io.donguri.tools.coverage.Share;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Counts which lines, functions and branches of scripts run. Give it to any number of engines, of any language, as the
 * option {@code coverage}. Threads may share it, and the counts are exact for every call that has returned.
 *
 * <pre>{@code
 * Coverage coverage = new Coverage().include(Path.of("src/main/resources/rules"));
 * ScriptEngine engine = factory.getScriptEngine(Options.none().with("coverage", coverage));
 * // ... the tests ...
 * coverage.writeLcov(Path.of("target/rules.lcov"));
 * assertTrue(coverage.lines().percent() >= 90, coverage.table());
 * }</pre>
 *
 * <p>Each report looks at the included files anew, and throws {@link UncheckedIOException} if a folder cannot be read.
 */
public final class Coverage {
    /**
     * How many lines, functions or ways of branches there are, and how many of them ran.
     *
     * @param hit those that ran at least once
     * @param total all of them
     */
    public record Tally(int hit, int total) {
        /** {@return the share that ran, from 0 to 100; 0 if there are none, so that a wrong path passes no check} */
        public double percent() {
            return total == 0 ? 0 : 100.0 * hit / total;
        }
    }

    final Counter counter = new Counter();
    final ProjectCompiler compiler = new ProjectCompiler(counter);
    private final Set<Path> included = ConcurrentHashMap.newKeySet();
    private final Set<Path> excluded = ConcurrentHashMap.newKeySet();

    /** Makes one that has counted nothing. */
    public Coverage() {}

    /**
     * Adds files to the reports even if no engine loads them. A text that the host passed without its path is counted
     * for the included file that has the same text.
     *
     * @param path a script, or a folder that is searched for {@code .nut}, {@code .nut2} and {@code .tjs} files
     * @return this
     * @throws IllegalArgumentException if there is no such file or folder
     */
    public Coverage include(Path path) {
        included.add(existing(path));
        return this;
    }

    /**
     * Leaves files out of the reports, whether they are included, loaded or both.
     *
     * @param path a script or a folder
     * @return this
     * @throws IllegalArgumentException if there is no such file or folder
     */
    public Coverage exclude(Path path) {
        excluded.add(existing(path));
        return this;
    }

    /** {@return the lines on which a statement begins} */
    public Tally lines() {
        return tally(FileCounts::lineShare);
    }

    /** {@return the functions} */
    public Tally functions() {
        return tally(FileCounts::functionShare);
    }

    /** {@return the ways through each {@code if}, {@code ?:} and {@code switch}} */
    public Tally branches() {
        return tally(FileCounts::branchShare);
    }

    /** {@return a table for a terminal, with a row for each file and the lines that did not run} */
    public String table() {
        return CoverageTable.of(files());
    }

    /**
     * Writes the counts as an lcov tracefile.
     *
     * @param file is replaced, and its folders are made
     * @throws IOException if it cannot be written
     */
    public void writeLcov(Path file) throws IOException {
        ToolOptions.write(file, Lcov.of(files()));
    }

    private Tally tally(Function<FileCounts, Share> share) {
        Share sum = Share.sum(files(), share);
        return new Tally(sum.hit(), sum.total());
    }

    private List<FileCounts> files() {
        List<Path> files = new ArrayList<>();
        try {
            for (Path path : included) {
                files.addAll(
                        Files.isDirectory(path)
                                ? ScriptFolders.below(path, ScriptFolders::isScriptName)
                                : List.of(path));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        files.removeIf(file -> Files.isDirectory(file) || excluded.stream().anyMatch(file::startsWith));
        return Project.counts(counter, compiler, files, List.copyOf(excluded));
    }

    private static Path existing(Path path) {
        if (!Files.exists(path)) {
            throw new IllegalArgumentException(path + ": no such file or directory");
        }
        return ScriptFolders.real(path);
    }
}
