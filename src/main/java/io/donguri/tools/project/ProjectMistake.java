package io.donguri.tools.project;

import io.donguri.tools.ScriptFolders;
import java.nio.file.Path;

/** A project file that cannot be used. */
@SuppressWarnings("serial") // It never leaves the process.
public final class ProjectMistake extends RuntimeException {
    public final Path file;

    /** From 1. */
    public final int line;

    public final String reason;

    public ProjectMistake(Path file, int line, String reason) {
        super(ScriptFolders.shown(file.toString()) + ":" + line + ": " + reason, null, false, false);
        this.file = file;
        this.line = line;
        this.reason = reason;
    }
}
