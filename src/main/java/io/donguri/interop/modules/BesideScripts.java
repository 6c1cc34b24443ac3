package io.donguri.interop.modules;

import io.donguri.api.ScriptLoader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Stands for the command line's loaders. Each file that it runs has its own folder as the root of its modules, and the
 * built-ins that run a file go to the disk as ever.
 *
 * @param otherwise the root for text that is in no file
 * @param isWholeProject whether that is the root for every file instead, as tests need. It is then absolute
 */
public record BesideScripts(Path otherwise, boolean isWholeProject) implements ScriptLoader {
    @Override
    public @Nullable InputStream open(String name) throws IOException {
        return new FolderLoader(otherwise).open(name);
    }
}
