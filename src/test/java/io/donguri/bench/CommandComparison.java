package io.donguri.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times whole processes that run a one-line script. The commands take turns, so that a slow spell hits them all.
 *
 * @param baselines other releases' jars, to run with {@code java -jar}
 */
record CommandComparison(Launcher launcher, Path project, List<Path> baselines) {
    private static final int ARCHIVE_SECONDS = 60;

    void print() throws IOException, InterruptedException {
        Map<String, List<String>> starts = new LinkedHashMap<>();
        List<String> script =
                List.of(project.resolve("target/donguri/bin/donguri").toString());
        starts.put("bin/donguri", script);
        starts.put("java -jar", jar(project.resolve("target/donguri-all.jar")));
        baselines.forEach(baseline -> starts.put("java -jar " + baseline, jar(baseline)));

        Map<String, List<String>> jobs = new LinkedHashMap<>();
        jobs.put(
                "a Squirrel file",
                List.of(launcher.write("line.nut", "print(6 * 7)").toString()));
        jobs.put(
                "a TJS2 file",
                List.of(launcher.write("line.tjs", "Debug.message(6 * 7);").toString()));
        jobs.put("Squirrel, with -e", List.of("-e", "print(6 * 7)"));

        launcher.timeCommand(join(script, List.of("-e", "print(6 * 7)")), "42");
        awaitArchive();
        Report.line("one-line script, whole process, ms", starts.keySet().stream());
        Report.line("---", starts.keySet().stream().map(start -> "--:"));
        jobs.forEach((title, arguments) -> {
            List<List<String>> commands = starts.values().stream()
                    .map(start -> join(start, arguments))
                    .toList();
            double[][] millis = new double[commands.size()][3 * launcher.effort.coldStarts()];
            for (int round = 0; round < millis[0].length; round++) {
                for (int i = 0; i < commands.size(); i++) {
                    millis[i][round] = launcher.timeCommand(commands.get(i), "42");
                }
            }
            Report.line(title, Stream.of(millis).map(Samples::median).map(Report::number));
        });
    }

    /** The first command leaves a process that makes the archive, and at last deletes the folder it worked in. */
    private void awaitArchive() throws IOException, InterruptedException {
        for (int second = 0; second < ARCHIVE_SECONDS && Files.exists(launcher.cache()); second++) {
            Thread.sleep(1000);
            try (Stream<Path> files = Files.list(launcher.cache().resolve("donguri"))) {
                if (files.allMatch(Files::isRegularFile)) {
                    return;
                }
            }
        }
        launcher.problems().add("FAILED bin/donguri made no class-data archive");
    }

    private List<String> jar(Path jar) {
        return List.of(launcher.java, "-jar", jar.toString());
    }

    private static List<String> join(List<String> start, List<String> arguments) {
        List<String> command = new ArrayList<>(start);
        command.addAll(arguments);
        return command;
    }
}
