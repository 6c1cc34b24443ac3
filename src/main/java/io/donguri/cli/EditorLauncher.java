package io.donguri.cli;

import io.donguri.api.Options;
import io.donguri.tools.dap.LaunchRequest;
import io.donguri.tools.dap.Launcher;
import io.donguri.tools.debug.LaunchedBy;
import io.donguri.tools.debug.Refusal;
import io.donguri.tools.project.ProjectMistake;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** Runs what an editor launches through {@code donguri dap}. */
final class EditorLauncher implements Launcher {
    private final Flags flags;

    /** The flags of the command hold for each launch that does not say otherwise. */
    EditorLauncher(Flags flags) {
        this.flags = flags;
    }

    @Override
    public Thread newThread(Runnable program) {
        return Main.scriptThread(program);
    }

    @Override
    public IntSupplier prepare(LaunchRequest request, LaunchedBy editor, Writer out, Writer err) {
        try {
            Options options = request.isSandboxed() ? flags.options().with("allow", "none") : flags.options();
            for (Map.Entry<String, Object> option : request.options().entrySet()) {
                options = options.with(option.getKey(), option.getValue());
            }
            List<String> files = Stream.concat(request.preload().stream(), Stream.of(request.program()))
                    .map(Path::toString)
                    .toList();
            files.forEach(ScriptFiles::existing);
            Flags own = new Flags(
                    languageOf(request), options.with("debug", editor), flags.isSandboxed() || request.isSandboxed());
            Streams streams = new EditorStreams(new Output(out), new Output(err));
            if (request.isTest()) {
                return new TestCommand(own, request.filter(), streams)
                        .prepareForEditor(request.program(), request.preload());
            }
            Configuration configuration = Configuration.in(Configuration.folderOf(request.program()), own);
            ScriptLanguage language = configuration.languageOf(request.program().toString());
            Launch launch = new Launch(
                    language,
                    configuration.optionsFor(language),
                    configuration.project(),
                    files,
                    List.of(),
                    request.arguments());
            Reports reports = new Reports(launch, null, request.directory(), streams);
            Session session = launch.newSession(reports.options());
            return () -> reports.around(() -> Main.guarded(() -> launch.run(session, streams), streams));
        } catch (UsageException | ProjectMistake | IllegalArgumentException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    private @Nullable ScriptLanguage languageOf(LaunchRequest request) {
        String name = request.language();
        ScriptLanguage language = name == null ? flags.language() : ScriptLanguage.named(name);
        if (name != null && language == null) {
            throw new Refusal("language is " + name + ", but must be squirrel, squirrel2 or tjs2");
        }
        return language;
    }

    /** The process's own input carries the protocol, so a script's is empty. */
    private record EditorStreams(Output out, Output err) implements Streams {
        @Override
        public InputStream in() {
            return InputStream.nullInputStream();
        }

        @Override
        public boolean isInteractive() {
            return false;
        }

        @Override
        public boolean isTerminal(Output output) {
            return true;
        }

        @Override
        public Style styleOf(Output output) {
            return Style.PLAIN;
        }

        @Override
        public Terminal openTerminal() throws IOException {
            throw new IOException("an editor's console is no terminal");
        }

        @Override
        public OutputStream takeOverOutput() throws IOException {
            throw new IOException("an editor's console takes no bytes");
        }
    }
}
