package io.donguri.tools;

import java.nio.file.Files;
import java.nio.file.Path;

/** The file that coverage or a profile is to be written to. */
public final class ReportFile {
    private ReportFile() {}

    /**
     * It is checked before anything runs, so that a long run is not made in vain, and so that {@code --coverage
     * game.nut} does not overwrite the script.
     *
     * @param name a path, or its text
     * @throws IllegalArgumentException with the reason, as a clause
     */
    public static Path named(Object name) {
        Path file = ScriptFolders.real(name instanceof Path path ? path : Path.of(name.toString()));
        Path existing = file;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (ScriptFolders.isScriptName(name.toString()) || ScriptFolders.isScriptName(file.toString())) {
            throw new IllegalArgumentException("that is the name of a script");
        } else if (Files.isDirectory(file)) {
            throw new IllegalArgumentException("that is a directory");
        } else if (!Files.isWritable(existing) || (!existing.equals(file) && !Files.isDirectory(existing))) {
            throw new IllegalArgumentException(existing + " cannot be written to");
        }
        return file;
    }
}
