package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.interop.modules.BesideScripts;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Source;
import io.donguri.tools.project.Project;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Scripts to run in one engine: the files in order, then the texts.
 *
 * @param files their names, or {@link #STANDARD_INPUT}
 */
record Launch(
        ScriptLanguage language,
        Options options,
        @Nullable Project project,
        List<String> files,
        List<String> texts,
        List<String> arguments) {
    static final String STANDARD_INPUT = "-";

    /**
     * Divides the operands. Those at the front that are named like scripts are files, and the rest are arguments.
     *
     * @param verbatim what followed {@code --}
     */
    static Launch of(List<String> operands, List<String> verbatim, List<String> texts, Flags flags) {
        // With nothing else to run, the first operand is the script whatever its name.
        int count = texts.isEmpty() && !operands.isEmpty() ? 1 : 0;
        while (count < operands.size()
                && (operands.get(count).equals(STANDARD_INPUT) || ScriptLanguage.ofFile(operands.get(count)) != null)) {
            count++;
        }
        List<String> files = operands.subList(0, count);
        List<String> arguments = new ArrayList<>(operands.subList(count, operands.size()));
        arguments.addAll(verbatim);
        Configuration configuration = Configuration.in(folderOf(files), flags);
        ScriptLanguage language = languageOf(files, configuration);
        return new Launch(
                language, configuration.optionsFor(language), configuration.project(), files, texts, arguments);
    }

    /** That of the last file, since those before it are mostly stand-ins. */
    private static Path folderOf(List<String> files) {
        Path folder = Path.of("");
        for (String file : files) {
            folder = file.equals(STANDARD_INPUT)
                    ? folder
                    : ScriptFiles.existing(file).resolveSibling("");
        }
        return folder;
    }

    private static ScriptLanguage languageOf(List<String> files, Configuration configuration) {
        ScriptLanguage language = null;
        for (String file : files) {
            if (file.equals(STANDARD_INPUT)) {
                continue;
            }
            if (Files.isDirectory(ScriptFiles.existing(file))) {
                throw new UsageException(file + " is a directory; name a script in it, or compile them all with check");
            }
            if (language == null) {
                language = configuration.languageOf(file);
            } else if (!language.accepts(file)) {
                throw new UsageException(file + " is not a " + language + " script, and one engine runs one language;"
                        + " if it is an argument, put -- before it");
            }
        }
        return language != null ? language : configuration.usualLanguage();
    }

    /** @param minimum the value of {@code --coverage-min} */
    int runAndReport(@Nullable BigDecimal minimum, Streams streams) {
        if (minimum == null && !Reports.areWanted(options)) {
            return runAlone(options, streams);
        }
        Reports reports = new Reports(this, minimum, Path.of(""), streams);
        return reports.around(() -> runAlone(reports.options(), streams));
    }

    /** Unless an option names the modules, those of each file lie beside it, and those of other text beside the last. */
    Session newSession(Options options) {
        if (Flags.valueOf(options, "modules") != null) {
            return new Session(language, options);
        }
        return new Session(language, options.withLoader(new BesideScripts(folderOf(files), false)));
    }

    private int runAlone(Options options, Streams streams) {
        Session session = newSession(options);
        try {
            return run(session, streams);
        } finally {
            session.closeDebugPort();
        }
    }

    int run(Session session, Streams streams) {
        Reader in = session.hasByteStrings()
                ? new ByteReader(streams.in())
                : new InputStreamReader(streams.in(), StandardCharsets.UTF_8);
        session.connect(in, streams);
        try {
            return runIn(session, streams);
        } catch (DonguriException e) {
            streams.endLine();
            streams.err().show(ErrorReport.of(e, streams.styleOf(streams.err())));
            return ExitCode.FAILED;
        }
    }

    /** Gives the exit code of the last script. */
    int runIn(Session session, Streams streams) throws DonguriException {
        session.setArguments(arguments);
        List<Source> sources = new ArrayList<>();
        for (String file : files) {
            sources.add(read(session, file, streams));
        }
        for (String text : texts) {
            sources.add(new Source("<-e>", text));
        }
        int code = ExitCode.OK;
        for (Source source : sources) {
            code = session.run(source);
        }
        return code;
    }

    private static Source read(Session session, String file, Streams streams) throws DonguriException {
        try {
            return file.equals(STANDARD_INPUT)
                    ? session.decode("<stdin>", streams.in().readAllBytes(), null)
                    : session.read(file);
        } catch (IOException e) {
            throw new UsageException("cannot read " + file + ": " + FileAccess.reason(e));
        }
    }
}
