package io.donguri.cli;

import io.donguri.tools.ScriptFolders;
import io.donguri.tools.project.FileSetup;
import io.donguri.tools.project.Project;
import io.donguri.tools.project.Setups;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the project of each of many files, and the engine settings that go with it. For one thread. */
final class Projects implements Setups {
    private record Kind(@Nullable Project project, ScriptLanguage language) {}

    private final Flags flags;
    private final Map<Path, Optional<Path>> roots = new HashMap<>();
    private final Map<Path, Project> byRoot = new HashMap<>();
    private final Map<Kind, Session> sessions = new HashMap<>();

    Projects(Flags flags) {
        this.flags = flags;
    }

    @Override
    public @Nullable Project projectOf(Path folder) {
        return rootOf(folder)
                .map(root -> byRoot.computeIfAbsent(root, ProjectOptions::checked))
                .orElse(null);
    }

    /** The folder of that project file, which is not read. */
    Optional<Path> rootOf(Path folder) {
        return roots.computeIfAbsent(folder, unknown -> Optional.ofNullable(Configuration.projectFolderOf(folder)));
    }

    Configuration configurationOf(Path file) {
        return new Configuration(flags, projectOf(Configuration.folderOf(file)));
    }

    @Override
    public FileSetup of(Path file, @Nullable Project project, String language) {
        Configuration configuration = new Configuration(flags, project);
        ScriptLanguage known = ScriptFolders.isScenarioName(file.toString()) && flags.language() == null
                ? ScriptLanguage.TJS2
                : configuration.languageIfKnown(file.toString());
        ScriptLanguage offered = ScriptLanguage.named(language);
        boolean isPlainSquirrel = known == ScriptLanguage.SQUIRREL && project == null && flags.language() == null;
        ScriptLanguage chosen = known == null || (isPlainSquirrel && offered == ScriptLanguage.SQUIRREL2)
                ? Objects.requireNonNullElse(offered, ScriptLanguage.SQUIRREL)
                : known;
        Session session = sessions.computeIfAbsent(
                new Kind(project, chosen),
                kind -> new Session(chosen, Flags.withoutTools(configuration.optionsFor(chosen))));
        return new FileSetup(project, session.reader(), session.encodingOf(file));
    }

    /**
     * The files that a command names, and those in the folders that it names, each once.
     *
     * @param isWanted judges the name of a file in a folder
     */
    List<Path> find(List<String> names, Predicate<String> isWanted) throws IOException {
        Map<Path, Path> byLocation = new LinkedHashMap<>();
        for (String name : names) {
            Path path = ScriptFiles.existing(name);
            List<Path> files = List.of(path);
            if (Files.isDirectory(path)) {
                ScriptLanguage chosen = flags.language();
                boolean isAskedFor = isSkipped(path);
                files = ScriptFolders.below(
                        path,
                        file -> (chosen == null ? ScriptFolders.isSourceName(file) : chosen.reads(file))
                                && isWanted.test(file),
                        below -> !isAskedFor && isSkipped(below));
            } else if (!ScriptFolders.isScenarioName(name)) {
                configurationOf(path).languageOf(name);
            }
            files.forEach(file -> byLocation.putIfAbsent(file.toAbsolutePath().normalize(), file));
        }
        return List.copyOf(byLocation.values());
    }

    private boolean isSkipped(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        Project project = projectOf(Configuration.folderOf(absolute));
        return project != null && project.skips(absolute);
    }
}
