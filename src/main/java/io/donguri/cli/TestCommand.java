package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.interop.modules.BesideScripts;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.WorkingDirectory;
import io.donguri.tools.Plural;
import io.donguri.tools.ReportFile;
import io.donguri.tools.ScriptFolders;
import io.donguri.tools.project.Project;
import io.donguri.tools.testing.JUnitXml;
import io.donguri.tools.testing.TestFiles;
import io.donguri.tools.testing.TestResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The {@code test} command: finds test files, runs them side by side, and reports on them in order. */
final class TestCommand {
    /** For loading a script, and for each test. */
    private static final long USUAL_MILLIS = 10_000;

    private final Projects projects;
    private final String filter;
    private final Streams streams;
    private final Style style;

    TestCommand(Flags flags, String filter, Streams streams) {
        this.projects = new Projects(flags);
        this.filter = filter;
        this.streams = streams;
        this.style = streams.styleOf(streams.out());
    }

    int run(List<String> names, @Nullable String junit, @Nullable BigDecimal minimum) throws IOException {
        Path report = junit == null ? null : reportFile(junit);
        List<Path> files = projects.find(names, TestFiles::isTest).stream()
                .map(Path::normalize)
                .toList();
        if (files.isEmpty()) {
            streams.err()
                    .line("donguri: found no test files; they are named like *_test.nut, *.test.nut or test_*.nut");
            return ExitCode.FAILED;
        }
        Reports reports = reportsFor(files, minimum);
        List<TestRun> runs =
                files.stream().map(file -> runOf(file, List.of(), reports)).toList();
        return reports.around(() -> {
            List<TestResult.OfFile> results = new ArrayList<>();
            try (Workers workers = new Workers()) {
                for (TestResult.OfFile result : workers.map(runs, run -> run.run(filter, null))) {
                    show(result);
                    results.add(result);
                }
            }
            int code = summarize(results);
            return report == null || write(report, results) ? code : ExitCode.FAILED;
        });
    }

    /** On the thread that calls the result, and printing as it goes. */
    IntSupplier prepareForEditor(Path file, List<Path> preload) {
        Reports reports = reportsFor(List.of(file), null);
        TestRun run = runOf(file, preload, reports);
        IntSupplier tests = () -> {
            TestResult.OfFile result = run.run(filter, streams.out());
            streams.endLine();
            show(result);
            return summarize(List.of(result));
        };
        return () -> reports.around(() -> Main.guarded(tests, streams));
    }

    private static Path reportFile(String name) {
        try {
            return ReportFile.named(name);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--junit takes the file to write, but was given " + name + ": " + e.getMessage());
        }
    }

    private Reports reportsFor(List<Path> files, @Nullable BigDecimal minimum) {
        Configuration first = projects.configurationOf(files.get(0));
        Options options = first.optionsFor(first.languageOf(files.get(0).toString()));
        return new Reports(options, minimum, () -> scriptsUnderTest(files), streams);
    }

    private List<Path> scriptsUnderTest(List<Path> files) {
        Set<Path> scripts = new LinkedHashSet<>();
        Set<List<Object>> done = new HashSet<>();
        for (Path file : files) {
            Configuration configuration = projects.configurationOf(file);
            ScriptLanguage language = configuration.languageOf(file.toString());
            Path root = rootOf(file, configuration.project());
            if (done.add(List.of(root, language))) {
                scripts.addAll(Reports.scriptsBelow(root, language, configuration.project()));
            }
        }
        scripts.removeIf(script -> TestFiles.isTest(script.toString()));
        return List.copyOf(scripts);
    }

    private TestRun runOf(Path file, List<Path> preload, Reports reports) {
        Configuration configuration = projects.configurationOf(file);
        Project project = configuration.project();
        ScriptLanguage language = configuration.languageOf(file.toString());
        Options options = reports.addedTo(configuration.optionsFor(language));
        options = Flags.orElse(options, "limit.time", USUAL_MILLIS);
        options = Flags.orElse(options, "modules", new BesideScripts(rootOf(file, project), true));
        List<Path> first = new ArrayList<>();
        if (project != null) {
            options = Flags.orElse(options, "files.root", new WorkingDirectory(project.root()));
            project.stubs().stream()
                    .filter(stub -> language.accepts(stub.toString()))
                    .forEach(stub -> first.add(Path.of(ScriptFolders.shown(stub.toString()))));
        }
        first.forEach(reports::leaveOutOfCoverage);
        reports.leaveOutOfCoverage(file);
        first.addAll(preload);
        return new TestRun(file, language, options, first);
    }

    /** The project's folder; or else the working directory, if the file lies below it; or else the file's own. */
    private static Path rootOf(Path file, @Nullable Project project) {
        Path here = Path.of("").toAbsolutePath();
        Path folder = Configuration.folderOf(file).normalize();
        return project != null ? project.root() : folder.startsWith(here) ? here : folder;
    }

    private void show(TestResult.OfFile file) {
        if (file.results().isEmpty()) {
            return;
        }
        StringBuilder text =
                new StringBuilder(style.place(Excerpt.printable(file.file().toString())) + "\n");
        for (TestResult result : file.results()) {
            DonguriException failure = result.failure();
            text.append("  ").append(failure == null ? style.success("ok  ") : style.error("FAIL"));
            text.append("  ").append(Excerpt.printable(result.name())).append('\n');
            if (failure != null) {
                text.append(
                        ErrorReport.of(failure, file.file().toString(), style).indent(8));
                text.append(
                        result.output().isEmpty()
                                ? ""
                                : ("printed:\n"
                                                + Excerpt.printable(result.output())
                                                        .indent(2))
                                        .indent(8));
            }
        }
        streams.out().show(text.toString());
    }

    private int summarize(List<TestResult.OfFile> files) {
        List<TestResult> all =
                files.stream().flatMap(file -> file.results().stream()).toList();
        long failed = all.stream().filter(result -> result.failure() != null).count();
        if (all.isEmpty()) {
            streams.err()
                    .line("donguri: found no test" + (filter.isEmpty() ? "" : " whose name contains '" + filter + "'")
                            + " in " + Plural.of(files.size(), "file"));
            return ExitCode.FAILED;
        }
        streams.out()
                .line(Plural.of(all.size(), "test") + " in " + Plural.of(files.size(), "file") + ": "
                        + (all.size() - failed) + " passed"
                        + (failed == 0 ? "" : ", " + style.error(failed + " failed")));
        return failed == 0 ? ExitCode.OK : ExitCode.FAILED;
    }

    private boolean write(Path report, List<TestResult.OfFile> results) {
        try {
            JUnitXml.write(report, results, failure -> ErrorReport.of(failure, Style.PLAIN));
            return true;
        } catch (IOException e) {
            streams.err().line("donguri: cannot write " + report + ": " + FileAccess.reason(e));
            return false;
        }
    }
}
