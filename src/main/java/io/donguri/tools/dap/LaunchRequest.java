package io.donguri.tools.dap;

import io.donguri.api.Options;
import io.donguri.tools.debug.Refusal;
import io.donguri.tools.testing.TestFiles;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an editor wants run. Its paths are absolute.
 *
 * @param preload the scripts to run before the program
 * @param language null to go by the program's extension
 * @param filter for a test file: what the names of the tests to run contain
 * @param options those of the engine, by name
 */
public record LaunchRequest(
        Path program,
        List<Path> preload,
        List<String> arguments,
        Path directory,
        @Nullable String language,
        boolean isSandboxed,
        boolean isTest,
        String filter,
        Map<String, Object> options) {
    private static final List<String> PATH_OPTIONS = List.of("files.root", "coverage", "profile");
    private static final List<String> PATH_LIST_OPTIONS = List.of("coverage.include", "coverage.exclude");

    static LaunchRequest of(Arguments given) {
        String named = given.text("program");
        String cwd = given.text("cwd");
        if (named == null || named.isBlank()) {
            throw new Refusal("program is missing: name the script to run");
        }
        try {
            Path program =
                    Path.of(Wire.text(cwd)).resolve(named).toAbsolutePath().normalize();
            Path directory = cwd == null
                    ? program.resolve("..").normalize()
                    : Path.of(cwd).toAbsolutePath();
            if (cwd != null && !Files.isDirectory(directory)) {
                throw new Refusal("cwd is " + cwd + ", which is no directory");
            }
            Map<String, Object> options = new LinkedHashMap<>();
            readOptions(given, Options.names(), directory, options);
            Arguments nested = given.object("options");
            readOptions(nested, nested.names(), directory, options);
            return new LaunchRequest(
                    program,
                    given.texts("preload").stream()
                            .map(file -> directory.resolve(file).normalize())
                            .toList(),
                    given.texts("args"),
                    directory,
                    given.text("language"),
                    given.isSet("sandbox"),
                    given.values().get("test") == null ? TestFiles.isTest(program.toString()) : given.isSet("test"),
                    Wire.text(given.text("filter")),
                    options);
        } catch (InvalidPathException e) {
            throw new Refusal(e.getInput() + " is not a valid path: " + e.getReason());
        }
    }

    private static void readOptions(Arguments given, List<String> names, Path directory, Map<String, Object> options) {
        for (String name : names) {
            if (given.values().get(name) == null) {
                continue;
            }
            String text = String.join(",", given.texts(name));
            if (name.equals("modules") && !text.equals("none")) {
                options.put(
                        name,
                        Stream.of(text.split(","))
                                .map(String::strip)
                                .map(place -> place.startsWith("classpath:")
                                        ? place
                                        : directory.resolve(place).toString())
                                .collect(Collectors.joining(",")));
            } else if (PATH_LIST_OPTIONS.contains(name)) {
                options.put(
                        name, Stream.of(text.split(",")).map(directory::resolve).toList());
            } else {
                options.put(name, PATH_OPTIONS.contains(name) && !text.equals("none") ? directory.resolve(text) : text);
            }
        }
    }
}
