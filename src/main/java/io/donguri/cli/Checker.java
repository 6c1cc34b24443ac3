package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.runtime.FileAccess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code check} command: compiles each file by itself, and runs nothing. */
final class Checker {
    private final @Nullable ScriptLanguage chosen;
    private final Options options;
    private final Streams streams;
    private final Style style;
    private final Map<ScriptLanguage, Session> sessions = new EnumMap<>(ScriptLanguage.class);

    Checker(@Nullable ScriptLanguage chosen, Options options, Streams streams) {
        this.chosen = chosen;
        this.options = options;
        this.streams = streams;
        this.style = streams.styleOf(streams.out());
    }

    int check(List<String> names) throws IOException {
        List<Path> files = find(names);
        Progress progress = new Progress(streams, files.size(), System::nanoTime);
        int bad = 0;
        for (Path file : files) {
            progress.advance();
            String report = reportOn(file);
            if (report != null) {
                progress.clear();
                streams.out().show(report);
                bad++;
            }
        }
        progress.clear();
        String checked = files.size() + (files.size() == 1 ? " file" : " files") + " checked, ";
        streams.out().line(checked + (bad == 0 ? "no errors" : style.error(bad + " with errors")));
        return bad == 0 ? ExitCode.OK : ExitCode.FAILED;
    }

    private List<Path> find(List<String> names) throws IOException {
        Map<Path, Path> byLocation = new LinkedHashMap<>();
        for (String name : names) {
            Path path = ScriptFiles.existing(name);
            List<Path> files = List.of(path);
            if (Files.isDirectory(path)) {
                files = ScriptFiles.below(path, chosen);
            } else {
                ScriptLanguage.ofNamedFile(name, chosen, options);
            }
            for (Path file : files) {
                byLocation.putIfAbsent(file.toAbsolutePath().normalize(), file);
            }
        }
        if (byLocation.isEmpty()) {
            // Passing would hide a wrong path in a build for ever.
            throw new UsageException("there are no " + (chosen == null ? ".nut, .nut2 or .tjs" : chosen) + " files in "
                    + String.join(", ", names));
        }
        return List.copyOf(byLocation.values());
    }

    /** Null if the file compiles. */
    private @Nullable String reportOn(Path file) {
        String name = file.toString();
        String start = name + ":1:1";
        try {
            byte[] bytes = Files.readAllBytes(file);
            Session session = sessions.computeIfAbsent(
                    ScriptLanguage.ofNamedFile(name, chosen, options), language -> new Session(language, options));
            session.compile(session.decode(name, bytes));
            return null;
        } catch (IOException e) {
            return ErrorReport.of(start, "cannot be read: " + FileAccess.reason(e), style);
        } catch (DonguriException e) {
            return ErrorReport.of(e, start, style);
        }
    }
}
