package io.donguri.bench;

import static io.donguri.bench.Report.number;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Shows what {@code lifetimes=exact} costs, on a path search that depends on it. */
record LifetimesComparison(Launcher launcher, List<Contestant> contestants) {
    void print(Path search) throws IOException {
        Report report = new Report(contestants.stream()
                .filter(contestant -> contestant.isJvm() && contestant.syntax() == Syntax.SQUIRREL)
                .flatMap(squirrel -> Stream.of("collected", "exact").map(mode -> withLifetimes(squirrel, mode)))
                .toList());
        String text = Files.readString(search);
        String script = "weakParents <- %b; nativeNodes <- %b; scriptGuards <- %b\n";
        report.header("path search, ms (first call)");
        row(report, "a native guard for each tile", script.formatted(false, false, false) + text);
        row(report, "and weak parents", script.formatted(true, false, false) + text);
        row(report, "and a native list in each node", script.formatted(true, true, false) + text);
        row(report, "a script's guard for each tile", script.formatted(false, false, true) + text);
        row(
                report,
                "the same in a thread",
                script.formatted(false, false, true) + text
                        + "search <- run; function run() { return newthread(search).call() }");
    }

    /** The probe takes the mode in place of the engine's name. */
    private static Contestant withLifetimes(Contestant squirrel, String mode) {
        return new Contestant(
                squirrel.label() + " " + mode, squirrel.syntax(), mode, squirrel.path(), squirrel.freezes());
    }

    private void row(Report report, String title, String script) {
        Path file = launcher.write("search", script);
        Effort effort = launcher.effort;
        report.row(title, contestant -> {
            Samples samples = launcher.probe(contestant, "search", file, effort.calls(), effort.programMillis());
            return number(samples.steady()) + " (" + number(samples.first()) + ")";
        });
    }
}
