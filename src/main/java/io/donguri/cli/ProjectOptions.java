package io.donguri.cli;

import io.donguri.api.Options;
import io.donguri.runtime.Encodings;
import io.donguri.runtime.Limits;
import io.donguri.runtime.Target;
import io.donguri.tools.project.Project;
import io.donguri.tools.project.ProjectFile;
import io.donguri.tools.project.ProjectMistake;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns what a project file says into the options of an engine. */
final class ProjectOptions {
    /** These have a bound even if nobody sets one. */
    private static final Map<String, Integer> BOUNDS = Map.of(
            "limit.depth", Limits.DEFAULT.depth(),
            "limit.reentry", Limits.DEFAULT.reentry(),
            "limit.nesting", Limits.DEFAULT.nesting(),
            "limit.size", Math.min(Limits.DEFAULT.size(), Limits.DEFAULT.slots()));

    private ProjectOptions() {}

    /** Reads the project file, and has an engine judge each option, so that a bad one is shown with its line. */
    static Project checked(Path root) {
        Project project = ProjectFile.read(root);
        Project.Setting named = project.language();
        if (named != null && ScriptLanguage.named(named.value()) == null) {
            throw new ProjectMistake(
                    project.file(),
                    named.line(),
                    "language is '" + named.value() + "', but must be squirrel, squirrel2 or tjs2");
        }
        ScriptLanguage language = Objects.requireNonNullElse(languageOf(project), ScriptLanguage.SQUIRREL);
        for (Project.Setting option : project.options()) {
            try {
                Options alone = Flags.withoutTools(Options.none());
                language.factory.getScriptEngine(alone.with(option.name(), option.value()));
            } catch (IllegalArgumentException e) {
                throw new ProjectMistake(project.file(), option.line(), String.valueOf(e.getMessage()));
            }
        }
        return project;
    }

    /** The one that it names, or else that of its target. */
    static @Nullable ScriptLanguage languageOf(Project project) {
        Project.Setting named = project.language();
        return named != null
                ? ScriptLanguage.named(named.value())
                : ScriptLanguage.ofTarget(valueOf(project, "target", ""));
    }

    /** As with a system property, an engine ignores what does not concern it: a project may mix languages. */
    static Options addTo(Flags flags, Project project, ScriptLanguage language) {
        Options options = flags.options();
        for (Project.Setting option : project.options()) {
            boolean concerns = Target.enginesOf(option.name(), option.value(), language.toString())
                    .contains(language.toString());
            if (concerns && !flags.sets(option.name()) && !(flags.isSandboxed() && loosens(option))) {
                options = options.with(option.name(), option.value());
            }
        }
        if (project.hasEncodings() && !flags.sets("encoding")) {
            Charset usual =
                    Charset.forName(valueOf(project, "encoding", "UTF-8").strip());
            options = options.with("encoding", new Encodings(usual, project::encodingOf));
        }
        return options;
    }

    private static boolean loosens(Project.Setting option) {
        Integer bound = BOUNDS.get(option.name());
        return bound == null
                ? option.name().equals("modules") || option.name().equals("files.root")
                : option.value().equals("none") || Long.parseLong(option.value().strip()) > bound;
    }

    private static String valueOf(Project project, String name, String otherwise) {
        return project.options().stream()
                .filter(option -> option.name().equals(name))
                .map(Project.Setting::value)
                .findAny()
                .orElse(otherwise);
    }
}
