package io.donguri.engine;

import io.donguri.api.Options;
import io.donguri.api.ScriptLoader;
import io.donguri.interop.modules.ClassPathLoader;
import io.donguri.interop.modules.FolderLoader;
import io.donguri.interop.modules.LoaderChain;
import io.donguri.interop.modules.Shelf;
import io.donguri.interop.modules.ZipLoader;
import io.donguri.runtime.ZipGuard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Ready {@link ScriptLoader}s. They pick up changed files, and two that read the same place share their compiled code. */
public final class Loaders {
    private static final String CLASS_PATH = "classpath:";

    private Loaders() {}

    /**
     * {@return a loader of the files below a directory} A link that leads out of it is refused.
     *
     * @param directory on any file system
     * @throws IllegalArgumentException if there is no such directory
     */
    public static ScriptLoader folder(Path directory) {
        if (!ZipGuard.use(directory, () -> Files.isDirectory(directory))) {
            throw new IllegalArgumentException(directory + " is no directory");
        }
        return Shelf.shared(new FolderLoader(directory.toAbsolutePath()));
    }

    /**
     * {@return a loader of the entries of a zip or a jar} It does not keep the file open.
     *
     * @param file on disk; its entries' names must be in UTF-8
     * @throws IllegalArgumentException if it cannot be read as a zip
     */
    public static ScriptLoader zip(Path file) {
        try {
            new ZipFile(file.toFile()).close();
        } catch (IOException | UnsupportedOperationException e) {
            throw new IllegalArgumentException(file + " cannot be read as a zip: " + e, e);
        }
        return Shelf.shared(new ZipLoader(file.toAbsolutePath()));
    }

    /**
     * {@return a loader of the resources whose names end in {@code .nut}, {@code .nut2} or {@code .tjs}}
     *
     * @param classes which has them
     * @param folder below which they lie, such as {@code rules}; empty for all
     */
    public static ScriptLoader classPath(ClassLoader classes, String folder) {
        String bare = folder.replaceAll("^/+|/+$", "");
        return Shelf.shared(
                new ClassPathLoader(Objects.requireNonNull(classes, "classes"), bare.isEmpty() ? "" : bare + "/"));
    }

    /**
     * {@return a loader that takes each script from the first of these that has it}
     *
     * @param loaders such as a tenant's own, and then the common one
     */
    public static ScriptLoader firstOf(ScriptLoader... loaders) {
        return loaders.length == 1 ? loaders[0] : new LoaderChain(List.of(loaders));
    }

    /** For the option {@code modules}. */
    static ScriptLoader named(Object value, Options options) {
        if (value instanceof Path path) {
            return at(path);
        }
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        ClassLoader classes = options.classLoader().orElse(context != null ? context : Loaders.class.getClassLoader());
        return Shelf.shared(firstOf(Stream.of(value.toString().split(",", -1))
                .map(String::strip)
                .map(place -> place.startsWith(CLASS_PATH)
                        ? classPath(classes, place.substring(CLASS_PATH.length()))
                        : at(pathOf(place)))
                .toArray(ScriptLoader[]::new)));
    }

    /** An empty one would be the working directory, which nobody meant to open to scripts. */
    private static Path pathOf(String place) {
        if (place.isEmpty()) {
            throw new IllegalArgumentException("a name is empty");
        }
        return Path.of(place);
    }

    private static ScriptLoader at(Path path) {
        return ZipGuard.use(path, () -> Files.isRegularFile(path)) ? zip(path) : folder(path);
    }
}
