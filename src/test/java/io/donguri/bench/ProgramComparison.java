package io.donguri.bench;

import static io.donguri.bench.Report.number;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times each program's {@code run()}, and checks that it gives the same result everywhere. */
record ProgramComparison(Launcher launcher, List<Contestant> contestants) {
    void print(Path programs, List<String> only) throws IOException {
        Report report = new Report(contestants);
        report.header("steady ms (first call)");
        List<Map<Contestant, Samples>> runByAll = new ArrayList<>();
        for (String name : only.isEmpty() ? names(programs) : only) {
            Map<Contestant, Samples> results = new HashMap<>();
            report.row(name, contestant -> {
                Path file = programs.resolve(name + "." + contestant.syntax().extension);
                if (!Files.exists(file)) {
                    return "-";
                }
                Samples samples = time(contestant, file);
                results.put(contestant, samples);
                return number(samples.steady()) + " (" + number(samples.first()) + ")";
            });
            compareChecksums(name, results);
            if (results.size() == contestants.size()) {
                runByAll.add(results);
            }
        }
        Contestant first = contestants.get(0);
        report.row(
                "geometric mean of " + runByAll.size(),
                contestant -> number(mean(runByAll, contestant, Samples::steady)) + " ("
                        + number(mean(runByAll, contestant, Samples::first)) + ")");
        report.row(
                "steady, against " + first.label(),
                contestant ->
                        number(mean(runByAll, contestant, Samples::steady) / mean(runByAll, first, Samples::steady)));
    }

    Samples time(Contestant contestant, Path file) {
        Effort effort = launcher.effort;
        if (contestant.isJvm()) {
            String call = contestant.syntax().result("run()");
            return launcher.probe(contestant, "program", file, call, effort.calls(), effort.programMillis());
        }
        try {
            return launcher.drive(contestant, Files.readString(file), "run()");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void compareChecksums(String name, Map<Contestant, Samples> results) {
        Set<String> checksums = results.values().stream()
                .flatMap(samples -> samples.all().stream())
                .map(Samples.Sample::checksum)
                .collect(Collectors.toSet());
        if (checksums.size() > 1) {
            launcher.problems().add("MISMATCH " + name + ": " + checksums);
        }
    }

    private static double mean(List<Map<Contestant, Samples>> rows, Contestant of, ToDoubleFunction<Samples> figure) {
        return Math.exp(rows.stream()
                .mapToDouble(row -> Math.log(figure.applyAsDouble(row.get(of))))
                .average()
                .orElse(Double.NaN));
    }

    private static List<String> names(Path programs) throws IOException {
        try (Stream<Path> files = Files.list(programs)) {
            return files.map(file -> file.getFileName().toString().replaceFirst("\\..*", ""))
                    .distinct()
                    .sorted()
                    .toList();
        }
    }
}
