package io.donguri.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Measures Donguri and other engines on the same work, one process at a time. {@code src/bench/run} starts it. */
public final class SideBySide {
    private static final String USAGE = """
            usage: src/bench/run [programs] [large] [command] [embedding] [compiling] [growth] [lifetimes] [editing]
                                 [options]
              With no part named, all run.
              --squirrel PATH   a native Squirrel interpreter; it needs clock() and dofile()
              --tjs PATH        a native TJS2 interpreter; it needs System.getTickCount, Debug.message and Scripts
              --engines a,b     of nashorn, rhino, luaj, graaljs, squirrel, tjs2, squirrel-plain, tjs2-plain;
                                Donguri's may carry options, as squirrel:target=battle-brothers does
              --only a,b        run only these programs
              --sources DIR     also compile the .nut and .tjs files (UTF-8) under this directory
              --baseline JAR    also time the one-line scripts on this donguri-all.jar
              --java PATH       the JVM to measure on (default: this one)
              --quick           short warm-up and few samples""";

    private static final List<String> PARTS =
            List.of("programs", "large", "command", "embedding", "compiling", "growth", "lifetimes", "editing");

    private final Path project;
    private final List<String> parts = new ArrayList<>();
    private final List<Contestant> contestants = new ArrayList<>();
    private final List<Path> sources = new ArrayList<>();
    private final List<Path> baselines = new ArrayList<>();
    private List<String> engines = List.of("nashorn", "squirrel", "tjs2", "rhino", "luaj", "graaljs");
    private List<String> only = List.of();
    private String java =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private Effort effort = Effort.FULL;

    private SideBySide(Iterator<String> arguments) {
        project = Path.of(arguments.next());
        while (arguments.hasNext()) {
            String argument = arguments.next();
            if (PARTS.contains(argument)) {
                parts.add(argument);
            } else if (argument.equals("--quick")) {
                effort = Effort.QUICK;
            } else if (arguments.hasNext()) {
                option(argument, arguments.next());
            } else {
                throw new IllegalArgumentException("unknown or incomplete option: " + argument);
            }
        }
        engines.forEach(engine -> contestants.add(Contestant.onJvm(engine, project)));
        for (String name : only) {
            if (Stream.of("programs", "large")
                    .noneMatch(folder -> Files.exists(project.resolve("src/bench/" + folder + "/" + name + ".nut")))) {
                throw new IllegalArgumentException("unknown program: " + name);
            }
        }
    }

    private void option(String name, String value) {
        switch (name) {
            case "--squirrel" -> contestants.add(0, Contestant.ofNative("native-sq", Syntax.SQUIRREL, value));
            case "--tjs" -> contestants.add(Contestant.ofNative("native-tjs", Syntax.TJS2, value));
            case "--engines" -> engines = List.of(value.split(",", -1));
            case "--only" -> only = List.of(value.split(",", -1));
            case "--sources" -> sources.add(Path.of(value));
            case "--baseline" -> baselines.add(Path.of(value));
            case "--java" -> java = value;
            default -> throw new IllegalArgumentException("unknown option: " + name);
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (Arrays.asList(args).contains("--help")) {
            System.out.println(USAGE);
            return;
        }
        try {
            System.exit(new SideBySide(Arrays.asList(args).iterator()).run() ? 0 : 1);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage() + "\n" + USAGE);
            System.exit(2);
        }
    }

    private boolean run() throws IOException, InterruptedException {
        try (Launcher launcher = new Launcher(java, project.resolve("target/test-classes"), effort)) {
            for (String part : parts.isEmpty() ? PARTS : parts) {
                switch (part) {
                    case "programs" ->
                        new ProgramComparison(launcher, contestants, project.resolve("src/bench/programs"))
                                .print("small", only, effort.programMillis());
                    case "large" ->
                        new ProgramComparison(launcher, contestants, project.resolve("src/bench/large"))
                                .print("large", only, effort.largeMillis());
                    case "command" -> new CommandComparison(launcher, project, baselines).print();
                    case "editing" -> new EditingComparison(launcher, project).print();
                    case "embedding" -> new EmbeddingComparison(launcher, contestants).print();
                    case "compiling" -> new CompileComparison(launcher, contestants).print(sources);
                    case "lifetimes" ->
                        new LifetimesComparison(launcher, contestants)
                                .print(project.resolve("src/bench/lifetimes/search.nut"));
                    default -> new GrowthComparison(launcher, contestants).print();
                }
                System.out.println();
            }
            launcher.remarks().forEach(System.out::println);
            launcher.problems().forEach(System.out::println);
            return launcher.problems().isEmpty();
        }
    }
}
