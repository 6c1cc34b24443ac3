package io.donguri.interop.modules;

import io.donguri.api.ScriptLoader;
import io.donguri.runtime.ZipGuard;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The scripts below a directory, on any file system. A link that leads out of it is refused. */
public record FolderLoader(Path root) implements ScriptLoader {
    /** A file can change again within one tick of its clock, and some file systems tick every two seconds. */
    private static final long SETTLING_MILLIS = 2_500;

    @Override
    public @Nullable InputStream open(String name) throws IOException {
        Path file =
                ZipGuard.use(root, () -> Optional.ofNullable(existing(name))).orElse(null);
        return file == null ? null : ZipGuard.open(file);
    }

    @Override
    public @Nullable Object version(String name) throws IOException {
        return ZipGuard.use(root, () -> Optional.ofNullable(versionOf(existing(name))))
                .orElse(null);
    }

    /** Null while it is too new to tell from its next version, and "" if there is no such file. */
    static @Nullable Object versionOf(@Nullable Path file) throws IOException {
        if (file == null) {
            return "";
        }
        BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
        return Math.abs(System.currentTimeMillis() - facts.lastModifiedTime().toMillis()) < SETTLING_MILLIS
                ? null
                : Arrays.asList(file, facts.lastModifiedTime(), facts.size(), facts.fileKey(), changeTimeOf(file));
    }

    /** A copy that keeps the old time and size still moves this one, where there is one. */
    private static @Nullable Object changeTimeOf(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? Files.getAttribute(file, "unix:ctime")
                : null;
    }

    private @Nullable Path existing(String name) throws IOException {
        Path file;
        try {
            file = root.resolve(name);
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
        if (!Files.isRegularFile(file)) {
            return null;
        }
        // The root is looked up each time, since a deployment may switch a link to it.
        Path real = file.toRealPath();
        if (!real.startsWith(root.toRealPath())) {
            throw new IOException("a link leads out of the modules' folder");
        }
        return real;
    }
}
