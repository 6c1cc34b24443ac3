package io.donguri.tools.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.donguri.api.Options;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SourceLoader;
import io.donguri.tools.ScriptFolders;
import io.donguri.tools.lint.LintSettings;
import io.donguri.tools.lint.Rule;
import io.donguri.tools.reading.Finding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/** Reads a project file. A key that it does not know is a mistake, since a misspelt one would do nothing. */
public final class ProjectFile {
    static final int MOST_BYTES = 1 << 16;

    /** Whoever opens a folder has not agreed to a port, or to a report that overwrites a file. */
    private static final List<String> FLAGS_ONLY = List.of("debug", "debug.wait", "debug.token", "coverage", "profile");

    private static final List<String> PATH_OPTIONS =
            List.of("files.root", "modules", "coverage.include", "coverage.exclude");

    private final Path file;
    private final Project project;
    private final TomlParseResult toml;
    private final Set<Rule> rulesOff = new HashSet<>();
    private final Map<Rule, Finding.Severity> severities = new HashMap<>();
    private final Set<String> globals = new HashSet<>();

    /** The key being read. */
    private List<String> key = List.of();

    private ProjectFile(Path root) {
        this.project = new Project(root);
        this.file = project.file();
        this.toml = Toml.parse(text());
    }

    /** Throws at the first {@link ProjectMistake}. */
    public static Project read(Path root) {
        return new ProjectFile(root).interpret();
    }

    private String text() {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new ProjectMistake(file, 1, "a project file may have at most " + MOST_BYTES + " bytes");
            }
            Source source = SourceLoader.load(file.toString(), bytes, UTF_8);
            int bad = source.text().indexOf(Source.UNDECODABLE);
            if (bad >= 0) {
                throw new ProjectMistake(file, source.line(bad), "this line is not valid UTF-8, as TOML must be");
            }
            return source.text();
        } catch (IOException e) {
            throw new ProjectMistake(file, 1, "cannot be read: " + FileAccess.reason(e));
        } catch (ScriptError e) {
            throw new ProjectMistake(file, 1, "this is not text in UTF-8, as TOML must be");
        }
    }

    private Project interpret() {
        if (toml.hasErrors()) {
            throw new ProjectMistake(
                    file,
                    toml.errors().get(0).position().line(),
                    String.valueOf(toml.errors().get(0).getMessage()));
        }
        List<List<String>> keys = new ArrayList<>(toml.keyPathSet());
        keys.sort(Comparator.comparingInt(this::lineOf));
        for (List<String> each : keys) {
            key = each;
            String rest = String.join(".", each.subList(1, each.size()));
            switch (each.size() == 1 ? "" : each.get(0)) {
                case "options" -> option(rest);
                case "encodings" -> project.encodings.put(pattern(rest), charset(word()));
                case "lint" -> lint(rest);
                default -> topLevel(String.join(".", each));
            }
        }
        project.lint = new LintSettings(Set.copyOf(rulesOff), Map.copyOf(severities), Set.copyOf(globals));
        return project;
    }

    private void topLevel(String name) {
        switch (name) {
            case "language" -> project.language = new Project.Setting(name, word(), lineOf(key));
            case "skip" -> words().forEach(each -> project.skipped.add(pattern(each)));
            case "stubs" -> words().forEach(this::stub);
            case "options", "encodings", "lint" -> throw mistake(name + " must be a table, as in [" + name + "]");
            default -> {
                if (!Options.names().contains(name)) {
                    throw mistake("there is no setting '" + name
                            + "'; there are language, skip, stubs, [encodings], [lint] and the engine's options");
                }
                option(name);
            }
        }
    }

    private void option(String name) {
        if (!Options.names().contains(name)) {
            throw mistake("there is no option '" + name + "'" + misplaced(name));
        } else if (FLAGS_ONLY.contains(name)) {
            throw mistake("a project file cannot set " + name + "; give it as a flag");
        } else if (project.options.stream().anyMatch(other -> other.name().equals(name))) {
            throw mistake(name + " is set twice");
        }
        Stream<String> values = words().stream();
        if (PATH_OPTIONS.contains(name) && !words().equals(List.of("none"))) {
            values = values.map(
                    each -> each.startsWith("classpath:") ? each : path(each).toString());
        }
        project.options.add(new Project.Setting(name, values.collect(Collectors.joining(",")), lineOf(key)));
    }

    private void lint(String name) {
        Rule rule = Rule.named(name);
        if (name.equals("globals")) {
            globals.addAll(words());
        } else if (rule == null) {
            throw mistake("there is no lint rule '" + name + "'"
                    + (misplaced(name).isEmpty()
                            ? "; the rules are "
                                    + Stream.of(Rule.values()).map(Rule::id).collect(Collectors.joining(", "))
                            : misplaced(name)));
        } else {
            switch (word()) {
                case "off", "false" -> rulesOff.add(rule);
                case "hint" -> severities.put(rule, Finding.Severity.HINT);
                case "warning", "true" -> severities.put(rule, Finding.Severity.WARNING);
                default -> throw mistake(name + " is '" + word() + "', but must be off, hint or warning");
            }
        }
    }

    private static String misplaced(String name) {
        return List.of("language", "skip", "stubs", "target").contains(name) ? "; put it above the first [table]" : "";
    }

    private void stub(String name) {
        Path path = path(name);
        try {
            List<Path> found = Files.isDirectory(path) && path.startsWith(project.root)
                    ? ScriptFolders.below(path, ScriptFolders::isScriptName)
                    : List.of(path);
            if (found.isEmpty()
                    || !Files.isRegularFile(found.get(0))
                    || !ScriptFolders.isScriptName(found.get(0).toString())) {
                throw mistake("the stub '" + name + "' is neither a script nor a folder of the project that has one");
            }
            found.stream().filter(stub -> !project.stubs.contains(stub)).forEach(project.stubs::add);
        } catch (IOException e) {
            throw mistake("the stub '" + name + "' cannot be read: " + FileAccess.reason(e));
        }
    }

    private Path path(String name) {
        try {
            return project.root.resolve(name.replace('\\', '/')).normalize();
        } catch (InvalidPathException e) {
            throw mistake("'" + name + "' is not a valid path: " + e.getReason());
        }
    }

    private PathPattern pattern(String written) {
        try {
            return PathPattern.of(project.root, written);
        } catch (IllegalArgumentException e) {
            throw mistake("'" + written + "' is no path or glob: "
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }

    private Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw mistake("'" + name + "' is no charset that this JVM supports, such as UTF-8 or windows-31j");
        }
    }

    private String word() {
        return wordOf(toml.get(key));
    }

    /** A single value counts as a list of one. */
    private List<String> words() {
        return toml.get(key) instanceof TomlArray list
                ? list.toList().stream().map(this::wordOf).toList()
                : List.of(word());
    }

    private String wordOf(@Nullable Object value) {
        if (value instanceof String || value instanceof Number || value instanceof Boolean) {
            return value.toString();
        }
        throw mistake(String.join(".", key) + " must be a string, a number, true or false");
    }

    private int lineOf(List<String> path) {
        TomlPosition position = toml.inputPositionOf(path);
        return position == null ? 1 : position.line();
    }

    private ProjectMistake mistake(String reason) {
        return new ProjectMistake(file, lineOf(key), reason);
    }
}
