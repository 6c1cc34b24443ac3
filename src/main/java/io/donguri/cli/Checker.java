package io.donguri.cli;

import io.donguri.tools.Plural;
import io.donguri.tools.ScriptFolders;
import io.donguri.tools.lint.Linter;
import io.donguri.tools.lint.ReportFormats;
import io.donguri.tools.lint.ReportFormats.Checked;
import io.donguri.tools.project.FileSetup;
import io.donguri.tools.project.Project;
import io.donguri.tools.reading.Finding;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.SymbolIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code check} command: compiles and lints each file, and runs nothing. */
final class Checker {
    enum Format {
        TEXT,
        JSON,
        SARIF;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Item(Path file, FileSetup setup) {
        Group group() {
            return new Group(setup.project(), setup.reader().dialect().isSquirrel());
        }
    }

    /** Scripts that may run together. */
    private record Group(@Nullable Project project, boolean isSquirrel) {}

    private record Read(Item item, FileSymbols symbols) {}

    private final Flags flags;
    private final Projects projects;
    private final Streams streams;
    private final Style style;

    Checker(Flags flags, Streams streams) {
        this.flags = flags;
        this.projects = new Projects(flags);
        this.streams = streams;
        this.style = streams.styleOf(streams.out());
    }

    int check(List<String> names, Format format, boolean isStrict) throws IOException {
        List<Path> files = projects.find(names, file -> true);
        if (files.isEmpty()) {
            // Passing would hide a wrong path in a build for ever.
            throw new UsageException(
                    "there are no " + (flags.language() == null ? ".nut, .nut2, .tjs or .ks" : flags.language())
                            + " files in " + String.join(", ", names));
        }
        List<Checked> results = examine(withContext(files, names), files.size());
        switch (format) {
            case TEXT -> show(results);
            case JSON -> streams.out().show(ReportFormats.json(results));
            case SARIF ->
                streams.out().show(ReportFormats.sarif(results, ScriptLanguage.SQUIRREL.factory.getEngineVersion()));
        }
        boolean fails =
                findingsOf(results).anyMatch(finding -> isStrict || finding.severity() == Finding.Severity.ERROR);
        return fails ? ExitCode.FAILED : ExitCode.OK;
    }

    /** The files, and then the others that may define what those use. */
    private List<Item> withContext(List<Path> files, List<String> names) throws IOException {
        Map<Path, Item> items = new LinkedHashMap<>();
        Set<Project> involved = new LinkedHashSet<>();
        for (Path file : files) {
            Project project = projects.configurationOf(file).project();
            add(file, project, items);
            if (project != null) {
                involved.add(project);
            }
        }
        for (Project project : involved) {
            for (Path file : project.scripts()) {
                if (project.stubs().contains(file)
                        || projects.rootOf(Configuration.folderOf(file)).equals(Optional.of(project.root()))) {
                    addContext(file, project, items);
                }
            }
        }
        Set<Object> searched = new HashSet<>();
        for (Path file : files) {
            boolean isScenario = ScriptFolders.isScenarioName(file.toString());
            if ((isScenario || names.contains(file.toString()))
                    && projects.configurationOf(file).project() == null
                    && searched.add(List.of(Configuration.folderOf(file), isScenario))) {
                ScriptFolders.around(file).forEach(other -> addContext(other, null, items));
            }
        }
        return List.copyOf(items.values());
    }

    private void addContext(Path file, @Nullable Project project, Map<Path, Item> items) {
        ScriptLanguage chosen = flags.language();
        try {
            if (Files.isRegularFile(file) && (chosen == null || chosen.reads(file.toString()))) {
                add(file, project, items);
            }
        } catch (UsageException forAnotherLanguage) {
            // A flag such as --target does not suit this file, and nobody asked to have it checked.
        }
    }

    private void add(Path file, @Nullable Project project, Map<Path, Item> items) {
        items.putIfAbsent(file.toAbsolutePath().normalize(), new Item(file, projects.of(file, project, "")));
    }

    /** @param count how many of the items, from the first, are to be reported on */
    private List<Checked> examine(List<Item> items, int count) {
        Progress progress = new Progress(streams, count, System::nanoTime);
        Map<Group, SymbolIndex> indexes = new HashMap<>();
        List<Read> wanted = new ArrayList<>();
        List<Checked> results = new ArrayList<>();
        try (Workers workers = new Workers()) {
            for (Read read : workers.map(items, item -> new Read(item, item.setup.read(item.file, () -> {})))) {
                indexes.computeIfAbsent(read.item.group(), group -> new SymbolIndex())
                        .add(read.symbols);
                if (wanted.size() < count) {
                    wanted.add(read);
                    progress.advance();
                }
            }
            workers.map(wanted, read -> lint(read, Objects.requireNonNull(indexes.get(read.item.group()))))
                    .forEach(results::add);
        } finally {
            progress.clear();
        }
        return results;
    }

    private static Checked lint(Read read, SymbolIndex index) {
        return new Checked(
                read.item.file,
                read.symbols.script().source(),
                Linter.check(read.symbols, index, read.item.setup.lint()));
    }

    private void show(List<Checked> results) {
        int bad = 0;
        for (Checked file : results) {
            file.findings().forEach(finding -> streams.out().show(ErrorReport.of(finding, file.source(), style)));
            bad += count(List.of(file), Finding.Severity.ERROR) > 0 ? 1 : 0;
        }
        StringBuilder summary = new StringBuilder(Plural.of(results.size(), "file") + " checked, ")
                .append(bad == 0 ? "no errors" : style.error(bad + " with errors"));
        for (Finding.Severity severity : List.of(Finding.Severity.WARNING, Finding.Severity.HINT)) {
            long count = count(results, severity);
            summary.append(count == 0 ? "" : ", " + Plural.of(count, severity.word()));
        }
        streams.out().line(summary.toString());
    }

    private static long count(List<Checked> results, Finding.Severity severity) {
        return findingsOf(results)
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    private static Stream<Finding> findingsOf(List<Checked> results) {
        return results.stream().flatMap(file -> file.findings().stream());
    }
}
