package io.donguri.cli;

import io.donguri.api.Options;
import io.donguri.tools.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The flags together with a project file, if there is one. A flag wins, then a system property, then the project. */
record Configuration(Flags flags, @Nullable Project project) {
    /** With the project of that folder. Without one, nothing of the TOML library is loaded. */
    static Configuration in(Path folder, Flags flags) {
        Path root = projectFolderOf(folder);
        return new Configuration(flags, root == null ? null : ProjectOptions.checked(root));
    }

    static @Nullable Path projectFolderOf(Path folder) {
        Path above = folder.toAbsolutePath().normalize();
        while (above != null && !Files.isRegularFile(above.resolve(Project.FILE_NAME))) {
            above = above.getParent();
        }
        return above;
    }

    static Path folderOf(Path file) {
        return file.toAbsolutePath().resolveSibling("");
    }

    /** Null if neither its name nor a setting tells. */
    @Nullable
    ScriptLanguage languageIfKnown(String file) {
        if (flags.language() != null) {
            return flags.language();
        }
        ScriptLanguage named = ScriptLanguage.ofFile(file);
        return named == ScriptLanguage.SQUIRREL ? squirrel() : named != null ? named : projectLanguage();
    }

    /** That of a file that the user named. */
    ScriptLanguage languageOf(String file) {
        ScriptLanguage language = languageIfKnown(file);
        if (language == null && ScriptFiles.isBytecode(Path.of(file))) {
            return ScriptLanguage.SQUIRREL; // Any engine refuses it as bytecode, so asking for --lang would mislead.
        }
        if (language == null) {
            throw new UsageException("cannot tell the language of " + file
                    + ": its name does not end in .nut, .nut2 or .tjs, so give --lang");
        }
        return language;
    }

    /** That of text that is in no file. */
    ScriptLanguage usualLanguage() {
        ScriptLanguage language = flags.language() != null ? flags.language() : targeted();
        language = language != null ? language : projectLanguage();
        return language != null ? language : ScriptLanguage.SQUIRREL;
    }

    /** A target says which Squirrel a .nut file is for. */
    private ScriptLanguage squirrel() {
        return usualLanguage() == ScriptLanguage.SQUIRREL2 ? ScriptLanguage.SQUIRREL2 : ScriptLanguage.SQUIRREL;
    }

    private @Nullable ScriptLanguage targeted() {
        Object target = Flags.valueOf(flags.options(), "target");
        return target == null ? null : ScriptLanguage.ofTarget(target.toString());
    }

    private @Nullable ScriptLanguage projectLanguage() {
        return project == null ? null : ProjectOptions.languageOf(project);
    }

    Options optionsFor(ScriptLanguage language) {
        Options options = project == null ? flags.options() : ProjectOptions.addTo(flags, project, language);
        // The command line trusts its scripts, unless something says otherwise.
        return Flags.orElse(options, "allow", "all");
    }
}
