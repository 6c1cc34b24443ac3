package io.donguri.interop.modules;

import io.donguri.api.ScriptLoader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The scripts among a class loader's resources.
 *
 * @param prefix empty, or a folder's name with its slash
 */
public record ClassPathLoader(ClassLoader classes, String prefix) implements ScriptLoader {
    @Override
    public @Nullable InputStream open(String name) throws IOException {
        URL resource = find(name);
        Path file = resource == null ? null : fileOf(resource);
        // A folder would be read as the list of its files.
        return resource == null || (file != null && !Files.isRegularFile(file))
                ? null
                : classes.getResourceAsStream(prefix + name);
    }

    /** A class loader does not see its jars change, but it does see its folders. */
    @Override
    public @Nullable Object version(String name) throws IOException {
        URL resource = find(name);
        Path file = resource == null ? null : fileOf(resource);
        return resource != null && file == null ? resource.toString() : FolderLoader.versionOf(file);
    }

    /** Only scripts, since a syntax error shows its line, and the class path also has the host's passwords. */
    private @Nullable URL find(String name) {
        return name.matches("(?i).*\\.(nut2?|tjs)") ? classes.getResource(prefix + name) : null;
    }

    private static @Nullable Path fileOf(URL resource) throws IOException {
        try {
            return resource.getProtocol().equals("file") ? Path.of(resource.toURI()) : null;
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
