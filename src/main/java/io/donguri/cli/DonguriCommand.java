package io.donguri.cli;

import io.donguri.api.Options;
import io.donguri.tools.dap.StreamAdapter;
import io.donguri.tools.lsp.StreamServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The grammar of the command line, and its help. */
@Command(
        name = "donguri",
        sortOptions = false,
        customSynopsis = {
            "donguri [OPTION...] [FILE...] [ARG...] [-- ARG...]",
            "       donguri check [OPTION...] [FILE|DIR...]",
            "       donguri test [OPTION...] [FILE|DIR...]",
            "       donguri play [OPTION...] GAME",
            "       donguri repl [OPTION...] [FILE...]",
            "       donguri dap|lsp [OPTION...]"
        },
        description = {
            "",
            "Runs Squirrel and TJS2 scripts. Several files run in order, in one engine. With nothing to run, it reads"
                    + " a script from standard input, or starts the REPL if that is a terminal.",
            ""
        },
        commandListHeading = "%nCommands:%n",
        footer = {
            "",
            "Exit code: 0 on success, 1 if a script fails, 2 if the command is wrong.",
            "",
            "Examples:",
            "  donguri stand-ins.nut mod.nut",
            "  donguri --encoding windows-31j startup.tjs",
            "  donguri --sandbox --limit-time 1000 -e 'print(6 * 7)'",
            "  donguri check scripts/"
        })
final class DonguriCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            description = "A script, or - for standard input. From the first operand that"
                    + " is not named like a script, or after --, all are arguments for the scripts.")
    List<String> operands = new ArrayList<>();

    @Option(
            names = {"-e", "--eval"},
            paramLabel = "TEXT",
            description = "Run this text, after the files.")
    List<String> texts = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean wantsHelp;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean wantsVersion;

    @Option(
            names = "--coverage-min",
            paramLabel = "PERCENT",
            converter = Percentage.class,
            scope = ScopeType.INHERIT,
            description = "Fail unless so many of the lines ran.")
    @Nullable
    BigDecimal coverageMinimum;

    @Mixin
    EngineFlags engineFlags = new EngineFlags();

    static final class Percentage implements CommandLine.ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) {
            if (!text.matches("\\d{1,3}(\\.\\d{1,9})?") || Double.parseDouble(text) > 100) {
                throw new CommandLine.TypeConversionException("'" + text + "' is no percentage from 0 to 100");
            }
            return new BigDecimal(text);
        }
    }

    private final Streams streams;
    private final List<String> verbatim;
    private Flags flags = new Flags(null, Options.none(), false);

    private DonguriCommand(Streams streams, List<String> verbatim) {
        this.streams = streams;
        this.verbatim = verbatim;
    }

    static int execute(List<String> arguments, Streams streams) {
        int end = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
        DonguriCommand command =
                new DonguriCommand(streams, arguments.subList(Math.min(end + 1, arguments.size()), arguments.size()));
        CommandLine line = new CommandLine(command);
        CommandSpec spec = line.getCommandSpec().version(version());
        EngineFlags.addOptionFlags(spec);
        List<String> words = EngineFlags.spelledOut(arguments.subList(0, end));
        if (startsWithScript(words, spec)) {
            // Picocli would take an argument of the script for a command, wherever it stands.
            List.copyOf(spec.subcommands().keySet()).forEach(spec::removeSubcommand);
        }
        line.setCaseInsensitiveEnumValuesAllowed(true)
                .setAllowSubcommandsAsOptionParameters(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setOut(new PrintWriter(streams.out()));
        try {
            ParseResult parsed = line.parseArgs(words.toArray(new String[0]));
            if (command.wantsHelp) {
                Ansi ansi = streams.styleOf(streams.out()) == Style.COLOURED ? Ansi.ON : Ansi.OFF;
                line.setColorScheme(CommandLine.Help.defaultColorScheme(ansi));
            }
            command.flags = command.engineFlags.read(spec);
            return line.getExecutionStrategy().execute(parsed);
        } catch (ParameterException e) {
            throw new UsageException(explain(e));
        } catch (CommandLine.ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Whether the first operand names no command. After {@code -e}, only {@code repl} is one. */
    private static boolean startsWithScript(List<String> arguments, CommandSpec spec) {
        boolean hasText = false;
        for (int i = 0; i < arguments.size(); i++) {
            String argument = arguments.get(i);
            hasText |= argument.startsWith("-e") || argument.startsWith("--eval");
            if (!argument.startsWith("-") || argument.equals(Launch.STANDARD_INPUT)) {
                return !(hasText ? argument.equals("repl") : spec.subcommands().containsKey(argument))
                        || isScriptNamedLikeCommand(argument, arguments);
            }
            OptionSpec option = spec.optionsMap().get(argument);
            i += option == null ? 0 : option.arity().min();
        }
        return hasText;
    }

    /** {@code donguri --lang tjs2 test} runs a file of that name, as it did before there was such a command. */
    private static boolean isScriptNamedLikeCommand(String word, List<String> arguments) {
        return !word.equals("check")
                && !word.equals("repl")
                && arguments.stream().anyMatch(flag -> flag.startsWith("-l") || flag.startsWith("--lang"))
                && Files.isRegularFile(Path.of(word));
    }

    @Override
    public Integer call() throws IOException {
        List<String> scripts = operands;
        if (operands.isEmpty() && texts.isEmpty()) {
            if (streams.isInteractive()) {
                return repl(null, null);
            }
            scripts = List.of(Launch.STANDARD_INPUT);
        }
        return Launch.of(scripts, verbatim, texts, flags).runAndReport(coverageMinimum, streams);
    }

    @Command(
            sortOptions = false,
            customSynopsis = "donguri check [OPTION...] [FILE|DIR...]",
            description = "Report the syntax errors and likely mistakes of scripts, without running them.")
    int check(
            @Parameters(
                            paramLabel = "FILE|DIR",
                            description = "A script, or a directory to search. Default: the project.")
                    @Nullable
                    List<String> given,
            @Option(names = "--strict", description = "Fail on warnings and hints too.") boolean isStrict,
            @Option(
                            names = "--format",
                            paramLabel = "FORMAT",
                            defaultValue = "text",
                            description = "text (default), json or sarif.")
                    Checker.Format format)
            throws IOException {
        List<String> names = namesOrProject(given);
        if (names.isEmpty()) {
            throw new UsageException("name the files or directories to check after the word check");
        }
        if (coverageMinimum != null
                || flags.options().get("coverage").isPresent()
                || flags.options().get("profile").isPresent()) {
            throw new UsageException("check runs nothing, so it has no coverage and no profile");
        }
        if (flags.options().get("debug").isPresent()) {
            throw new UsageException(
                    "the option debug is '" + flags.options().get("debug").orElseThrow() + "', but check runs nothing");
        }
        return new Checker(flags, streams).check(names, format, isStrict);
    }

    @Command(
            sortOptions = false,
            customSynopsis = "donguri test [OPTION...] [FILE|DIR...]",
            description = "Run the tests in files named like *_test.nut, *.test.nut or test_*.nut.")
    int test(
            @Parameters(
                            paramLabel = "FILE|DIR",
                            description =
                                    "A test file, or a directory to search. Default: the project, or else the working directory.")
                    @Nullable
                    List<String> given,
            @Option(
                            names = "--filter",
                            paramLabel = "TEXT",
                            defaultValue = "",
                            description = "Run only the tests whose name contains this.")
                    String filter,
            @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
                    @Nullable
                    String junit)
            throws IOException {
        List<String> names = namesOrProject(given);
        return new TestCommand(flags, filter, streams)
                .run(names.isEmpty() ? List.of(".") : names, junit, coverageMinimum);
    }

    @Command(
            sortOptions = false,
            customSynopsis = "donguri play [OPTION...] GAME",
            description = "Play a Kirikiri game without a window, and print its text.")
    int play(@Mixin PlayFlags play) {
        return play.run(flags, coverageMinimum, streams);
    }

    private List<String> namesOrProject(@Nullable List<String> given) {
        List<String> names = new ArrayList<>(orEmpty(given));
        names.addAll(verbatim);
        Path root = names.isEmpty() ? Configuration.projectFolderOf(Path.of("")) : null;
        return root == null
                ? names
                : List.of(Path.of("").toAbsolutePath().relativize(root).toString());
    }

    @Command(
            customSynopsis = "donguri lsp [OPTION...]",
            description =
                    "Be an editor's language server: speak the Language Server Protocol on standard input and output.")
    int lsp(@Option(names = "--stdio", hidden = true) boolean asSomeClientsAdd) throws IOException {
        InputStream in = streams.in();
        StreamServer server = new StreamServer(in, streams.takeOverOutput(), () -> new Projects(flags));
        try {
            return server.serve() ? ExitCode.OK : ExitCode.FAILED;
        } catch (IOException e) {
            streams.err().line("donguri: " + e.getMessage());
            return ExitCode.FAILED;
        }
    }

    @Command(
            sortOptions = false,
            customSynopsis = "donguri repl [OPTION...] [FILE...]",
            description = "Run the files, then read and evaluate what you type.")
    int repl(
            @Parameters(paramLabel = "FILE", description = "A script to run first.") @Nullable List<String> files,
            @Option(
                            names = {"-e", "--eval"},
                            paramLabel = "TEXT",
                            description = "Run this text, after the files.")
                    @Nullable
                    List<String> firstTexts)
            throws IOException {
        List<String> allTexts = new ArrayList<>(texts);
        allTexts.addAll(orEmpty(firstTexts));
        Launch launch = Launch.of(orEmpty(files), verbatim, allTexts, flags);
        Reports reports = new Reports(launch, coverageMinimum, Path.of(""), streams);
        Session session = launch.newSession(reports.options());
        try (Terminal terminal = streams.openTerminal()) {
            return reports.around(() -> {
                new Repl(session, terminal, streams).run(launch);
                return ExitCode.OK;
            });
        } finally {
            session.closeDebugPort();
        }
    }

    @Command(
            customSynopsis = "donguri dap [OPTION...]",
            description = "Be an editor's debugger: speak the Debug Adapter Protocol on standard input and output.")
    int dap() throws IOException {
        InputStream in = streams.in();
        StreamAdapter adapter = new StreamAdapter(in, streams.takeOverOutput(), new EditorLauncher(flags));
        AtomicInteger code = new AtomicInteger(ExitCode.OK);
        // Neovim ends an adapter that is done with SIGINT, and would then report the signal's exit code as a failure.
        streams.atExit(() -> {
            if (!adapter.isRunningProgram()) {
                Runtime.getRuntime().halt(code.get());
            }
        });
        int outcome = ExitCode.BROKEN;
        try {
            adapter.serve();
            outcome = ExitCode.OK;
        } catch (IOException e) {
            streams.err().line("donguri: " + e.getMessage());
            outcome = ExitCode.FAILED;
        } finally {
            code.set(outcome);
        }
        return outcome;
    }

    private static List<String> orEmpty(@Nullable List<String> values) {
        return values == null ? List.of() : values;
    }

    static String version() {
        return "Donguri " + ScriptLanguage.SQUIRREL.factory.getEngineVersion();
    }

    private static String explain(ParameterException mistake) {
        if (mistake instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            List<String> similar = unmatched.getSuggestions();
            return "unknown option " + unmatched.getUnmatched().get(0)
                    + (similar.isEmpty() ? "" : " (did you mean " + similar.get(0) + "?)")
                    + "\nIf it is for the script, put -- before it. --help lists the options.";
        }
        return mistake.getMessage() + "\n--help lists the options.";
    }
}
