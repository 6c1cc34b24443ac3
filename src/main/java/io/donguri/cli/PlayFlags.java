package io.donguri.cli;

import io.donguri.api.Options;
import io.donguri.tools.project.Project;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The operand and the flags of {@code play}. */
final class PlayFlags {
    /** For one event or wait, so that a script that loops ends the run. */
    private static final long USUAL_MILLIS = 60_000;

    @Parameters(paramLabel = "GAME", description = "A project folder, a game's folder or an .xp3.")
    String game = "";

    @Option(names = "--choose", paramLabel = "N,N", split = ",", description = "The choices to take, counting from 1.")
    List<Integer> choices = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "Take further choices at random, and seed Math.random.")
    @Nullable
    Long seed;

    @Option(names = "--log", description = "Also print the game's Debug messages.")
    boolean logs;

    @Option(
            names = "--saves",
            paramLabel = "DIR",
            description = "Keep what the game writes there. Default: it is dropped at the end.")
    @Nullable
    Path saves;

    @Option(
            names = "--stub",
            paramLabel = "FILE",
            description = "A script to run first, such as one that stands in for a plug-in.")
    List<String> stubs = new ArrayList<>();

    @Option(
            names = "--explore",
            description = "Try the choices systematically, and report errors and labels never reached.")
    boolean explores;

    @Option(
            names = "--max-clicks",
            paramLabel = "N",
            description = "End a play-through after so many. Default: 100000.")
    int mostClicks = 100_000;

    @Option(names = "--max-choices", paramLabel = "N", description = "End a play-through after so many. Default: 1000.")
    int mostChoices = 1_000;

    @Option(
            names = "--max-runs",
            paramLabel = "N",
            description = "The play-throughs that --explore may make. Default: 200.")
    int mostRuns = 200;

    int run(Flags flags, @Nullable BigDecimal minimum, Streams streams) {
        if (explores && saves != null) {
            throw new UsageException("--explore begins each play-through afresh, so it takes no --saves");
        }
        Path path = ScriptFiles.existing(game);
        Configuration configuration =
                Configuration.in(Files.isDirectory(path) ? path : Configuration.folderOf(path), flags);
        Project project = configuration.project();
        // A game is a stranger's program, so only a flag gives it more than its own folder.
        Options options = project == null
                ? flags.options()
                : ProjectOptions.addTo(new Flags(null, flags.options(), true), project, ScriptLanguage.TJS2);
        options = options.with(
                "allow",
                flags.isSandboxed() ? "files" : flags.options().get("allow").orElse("files"));
        options = Flags.orElse(options, "limit.time", USUAL_MILLIS);
        List<Path> first = new ArrayList<>(project == null ? List.of() : project.stubs());
        first.removeIf(stub -> !ScriptLanguage.TJS2.accepts(stub.toString()));
        stubs.forEach(stub -> first.add(ScriptFiles.existing(stub)));
        Reports reports = new Reports(options, minimum, List::of, streams);
        Playing.Setup setup = new Playing.Setup(path, saves, reports.options(), first, seed == null ? 0 : seed);
        return reports.around(
                () -> explores ? new Explorer(this, setup, streams).explore() : new Player(this, streams).play(setup));
    }
}
