package io.donguri.bench;

import static io.donguri.bench.Report.number;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times the {@code run()} of each program in a folder, and checks that it gives the same result everywhere. */
final class ProgramComparison {
    private final Launcher launcher;
    private final Path folder;
    private final List<String> files;
    private final Report report;
    private final Map<String, Map<Contestant, Samples>> results = new LinkedHashMap<>();

    /** Leaves out the contestants that have no program in the folder. */
    ProgramComparison(Launcher launcher, List<Contestant> contestants, Path folder) throws IOException {
        this.launcher = launcher;
        this.folder = folder;
        try (Stream<Path> paths = Files.list(folder)) {
            files = paths.map(file -> file.getFileName().toString()).sorted().toList();
        }
        report = new Report(contestants.stream()
                .filter(contestant ->
                        files.stream().anyMatch(file -> file.endsWith("." + contestant.syntax().extension)))
                .toList());
    }

    /** @param millis how long a JVM goes on calling; any time beyond the usual adds the fully warm figures */
    void print(String kind, List<String> only, int millis) {
        List<String> names = files.stream()
                .map(file -> file.replaceFirst("\\..*", ""))
                .distinct()
                .filter(name -> only.isEmpty() || only.contains(name))
                .toList();
        if (names.isEmpty() || report.contestants().isEmpty()) {
            return;
        }
        Effort effort = launcher.effort;
        Figure early = (contestant, samples) -> contestant.isJvm()
                ? samples.within(effort.programMillis(), effort.calls()).steady()
                : samples.steady();
        Figure first = (contestant, samples) -> samples.first();
        report.header(kind + ", ms after " + effort.programMillis() / 1000.0 + " s (first call)");
        for (String name : names) {
            results.put(name, new HashMap<>());
            report.row(name, contestant -> {
                Samples samples = time(contestant, name, millis);
                return samples == null
                        ? "-"
                        : number(early.of(contestant, samples)) + " (" + number(samples.first()) + ")";
            });
            compareChecksums(name, results.get(name));
        }
        Contestant base = report.contestants().get(0);
        report.row(
                "geometric mean of " + runByAll().size(),
                contestant -> number(mean(contestant, early)) + " (" + number(mean(contestant, first)) + ")");
        report.row(
                "against " + base.label(),
                contestant -> Report.ratio(mean(contestant, early) / mean(base, early)) + " ("
                        + number(mean(contestant, first) / mean(base, first)) + ")");

        if (millis > effort.programMillis()) {
            Figure warm = (contestant, samples) -> samples.steady();
            table(kind + ", ms fully warm", warm);
            report.row(
                    "against " + base.label(), contestant -> Report.ratio(mean(contestant, warm) / mean(base, warm)));
        }
        table(
                kind + ", seconds to steady speed",
                (contestant, samples) -> contestant.isJvm() ? samples.timeToSteady() / 1000 : Double.NaN);
    }

    private interface Figure {
        double of(Contestant contestant, Samples samples);
    }

    private void table(String title, Figure figure) {
        System.out.println();
        report.header(title);
        results.forEach((name, row) -> report.row(
                name,
                contestant -> row.containsKey(contestant) ? number(figure.of(contestant, row.get(contestant))) : "-"));
        report.row("geometric mean of " + runByAll().size(), contestant -> number(mean(contestant, figure)));
    }

    /** Gives null if the program does not exist in the contestant's language. */
    private Samples time(Contestant contestant, String name, int millis) {
        Path file = folder.resolve(name + "." + contestant.syntax().extension);
        if (!Files.exists(file)) {
            return null;
        }
        try {
            String call = contestant.syntax().result("run()");
            Samples samples = contestant.isJvm()
                    ? launcher.probe(contestant, "program", file, call, launcher.effort.calls(), millis)
                    : launcher.drive(contestant, Files.readString(file), "run()");
            results.get(name).put(contestant, samples);
            return samples;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An engine option may change a result, as 32-bit numbers do. That is said, but is no failure. */
    private void compareChecksums(String name, Map<Contestant, Samples> row) {
        Set<String> usual = row.entrySet().stream()
                .filter(entry -> entry.getKey().options().isEmpty())
                .flatMap(entry -> entry.getValue().checksums().stream())
                .collect(Collectors.toSet());
        if (usual.size() > 1) {
            launcher.problems().add("MISMATCH " + name + ": " + usual);
        }
        row.forEach((contestant, samples) -> {
            Set<String> own = samples.checksums();
            if (!contestant.options().isEmpty() && own.size() > 1) {
                launcher.problems().add("MISMATCH " + name + " on " + contestant.label() + ": " + own);
            } else if (!usual.isEmpty() && !usual.containsAll(own)) {
                launcher.remarks().add(contestant.label() + " gives " + own + " for " + name + ", not " + usual);
            }
        });
    }

    private List<Map<Contestant, Samples>> runByAll() {
        return results.values().stream()
                .filter(row -> row.keySet().containsAll(report.contestants()))
                .toList();
    }

    private double mean(Contestant contestant, Figure figure) {
        ToDoubleFunction<Map<Contestant, Samples>> logarithm =
                row -> Math.log(figure.of(contestant, row.get(contestant)));
        return Math.exp(runByAll().stream().mapToDouble(logarithm).average().orElse(Double.NaN));
    }
}
