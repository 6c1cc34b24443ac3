package io.donguri.tools.project;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Tells a tool how to read files. It remembers the project files that it has read. */
public interface Setups {
    /**
     * That of the nearest project file in the folder or above it.
     *
     * @throws ProjectMistake if that has one
     */
    @Nullable
    Project projectOf(Path folder);

    /** Takes the engine named {@code language} if nothing else tells which. */
    FileSetup of(Path file, @Nullable Project project, String language);
}
