package io.donguri.bench;

import io.donguri.cli.LanguageClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times {@code check} and the language server on a project of 100,000 lines, which is made of copies of the large
 * programs with names of their own.
 */
record EditingComparison(Launcher launcher, Path project) {
    private static final int PROJECT_LINES = 100_000;
    private static final int FILE_LINES = 5_000;
    private static final int EDITS = 60;
    private static final List<String> EXTENSIONS = List.of("nut", "tjs");
    private static final Pattern DEFINED = Pattern.compile("(?m)^(?:class|function|const|enum|var|local) (\\w+)");

    void print() throws IOException, InterruptedException {
        List<Map<String, String>> columns = new ArrayList<>();
        for (String extension : EXTENSIONS) {
            Path folder = Files.createDirectories(launcher.cache().resolveSibling("editing-" + extension));
            Path large = writeProject(folder, extension);
            Map<String, String> column = new LinkedHashMap<>();
            column.put("check, whole process", timeCheck(folder));
            timeServer(folder, large, column);
            columns.add(column);
        }
        Report.line("ms, median (slowest tenth)", EXTENSIONS.stream());
        Report.line("---", EXTENSIONS.stream().map(extension -> "--:"));
        columns.get(0).keySet().forEach(row -> Report.line(row, columns.stream().map(column -> column.get(row))));
    }

    /** Gives the one large file. */
    private Path writeProject(Path folder, String extension) throws IOException {
        StringBuilder large = new StringBuilder();
        List<String> names = List.of("market", "scenario", "skirmish", "templates");
        long lines = 0;
        for (int copy = 0; lines < PROJECT_LINES; copy++) {
            String text = Files.readString(
                    project.resolve("src/bench/large/" + names.get(copy % names.size()) + "." + extension));
            String defined =
                    DEFINED.matcher(text).results().map(found -> found.group(1)).collect(Collectors.joining("|"));
            text = text.replaceAll("\\b(" + defined + ")\\b", "$1_" + copy);
            if (lines < FILE_LINES) {
                large.append(text);
            } else {
                Files.writeString(folder.resolve("part" + copy + "." + extension), text);
            }
            lines += text.lines().count();
        }
        return Files.writeString(folder.resolve("large." + extension), large);
    }

    private ProcessBuilder donguri(String... arguments) {
        List<String> start = List.of(
                launcher.java, "-jar", project.resolve("target/donguri-all.jar").toString());
        return new ProcessBuilder(
                Stream.concat(start.stream(), Stream.of(arguments)).toList());
    }

    private String timeCheck(Path folder) throws IOException, InterruptedException {
        double[] millis = new double[launcher.effort.coldStarts()];
        for (int i = 0; i < millis.length; i++) {
            long start = System.nanoTime();
            if (donguri("check", folder.toString())
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    != 0) {
                launcher.problems().add("FAILED check of " + folder);
            }
            millis[i] = millisSince(start);
        }
        return summary(millis);
    }

    private void timeServer(Path folder, Path file, Map<String, String> column) throws IOException {
        long start = System.nanoTime();
        Process server = donguri("lsp").start();
        try {
            LanguageClient editor = new LanguageClient(server.getInputStream(), server.getOutputStream(), folder);
            String uri = file.toUri().toString();
            String text = Files.readString(file);
            editor.open(uri, text);
            editor.diagnostics(uri);
            column.put("server: from start to first diagnostics", Report.number(millisSince(start)));
            column.put("diagnostics after an edit", timeEdits(editor, uri, text, "first(1); ", false));
            column.put(
                    "diagnostics after an edit that breaks the file",
                    timeEdits(editor, uri, text, "first(1, ; ", false));
            column.put("completion of a name", timeEdits(editor, uri, text, "s", true));
            column.put("completion after a dot", timeEdits(editor, uri, text, "unknown.", true));
            editor.end();
        } finally {
            server.destroy();
        }
    }

    /** Types before statements all over the file. The first half of the edits warms the server up. */
    private static String timeEdits(LanguageClient editor, String uri, String text, String typed, boolean completes)
            throws IOException {
        int[] places = Pattern.compile("(?m)^\\s+(return )")
                .matcher(text)
                .results()
                .mapToInt(found -> found.start(1))
                .toArray();
        double[] millis = new double[2 * EDITS];
        for (int i = 0; i < millis.length; i++) {
            int at = places[i % EDITS * places.length / EDITS];
            String edited = text.substring(0, at) + typed + text.substring(at);
            long start = System.nanoTime();
            editor.edit(uri, text, at, at, typed);
            if (completes) {
                editor.ask("completion", uri, edited, at + typed.length(), Map.of());
            } else {
                editor.diagnostics(uri);
            }
            millis[i] = millisSince(start);
            editor.edit(uri, edited, at, at + typed.length(), "");
            editor.diagnostics(uri);
        }
        return summary(Arrays.copyOfRange(millis, EDITS, millis.length));
    }

    private static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    private static String summary(double[] millis) {
        Arrays.sort(millis);
        return Report.number(Samples.median(millis)) + " (" + Report.number(millis[millis.length * 9 / 10]) + ")";
    }
}
