package io.donguri.bench;

import static io.donguri.bench.Report.number;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the compilers of Donguri and the native interpreters. Each text becomes the body of a function that is never
 * called, since a native interpreter can only be asked to run a file.
 */
record CompileComparison(Launcher launcher, List<Contestant> contestants) {
    private static final int ENTRIES = 7_300;

    void print(List<Path> directories) {
        Report report = new Report(
                contestants.stream().filter(Contestant::speaksOurLanguage).toList());
        report.header("compiling, warm ms (cold)");
        report.row("a 1.5 MB table", compile(syntax -> List.of(table(syntax, ENTRIES))));
        for (Path directory : directories) {
            report.row(directory.getFileName().toString(), compile(syntax -> read(directory, syntax)));
        }
    }

    private Function<Contestant, String> compile(Function<Syntax, List<String>> texts) {
        return contestant -> {
            Syntax syntax = contestant.syntax();
            String whole = texts.apply(syntax).stream()
                    .map(text -> syntax.function("unused()", "\n" + text + "\n"))
                    .collect(Collectors.joining());
            if (whole.isEmpty()) {
                return "-";
            }
            Path file = launcher.write("compiled." + syntax.extension, whole);
            String load = (syntax == Syntax.SQUIRREL ? "dofile" : "Scripts.execStorage") + "(\"" + file + "\")";
            Samples samples = contestant.isJvm()
                    ? launcher.probe(contestant, "compile", file, launcher.effort.compileMillis())
                    : launcher.drive(contestant, "", load);
            return number(samples.steady()) + " (" + number(samples.first()) + ")";
        };
    }

    /** A data file of the kind that games ship: records of strings, numbers and short arrays. */
    static String table(Syntax syntax, int entries) {
        String entry = """
                    item@ = {
                        title = "The item whose number is @",
                        path = "models/props/inventory/item_@.mdl",
                        price = @, weight = @.25,
                        tags = ["common", "tool", @]
                    },
                """;
        String table = IntStream.range(0, entries)
                .mapToObj(i -> entry.replace("@", String.valueOf(i)))
                .collect(Collectors.joining("", "{\n", "}"));
        String literal = syntax == Syntax.TJS2
                ? table.replace("{", "%[").replace("}", "]").replace(" =", ":")
                : table;
        return "return " + literal + ";";
    }

    private static List<String> read(Path directory, Syntax syntax) {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.filter(file -> file.toString().endsWith("." + syntax.extension))
                    .sorted()
                    .map(CompileComparison::read)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file).replace("\uFEFF", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
