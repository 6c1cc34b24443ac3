package io.donguri.runtime;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The one way from a path that a script names to a file. It enforces {@code allow} and {@code files.root}. */
public final class FileAccess {
    private FileAccess() {}

    /** The file of that name. {@code what} is the built-in that asks, for the message when it is refused. */
    public static Path resolve(Settings settings, String name, String what) {
        settings.require(Permission.FILES, what);
        Path root = settings.filesRoot();
        try {
            if (root != null) {
                return ZipGuard.use(root, () -> confine(root.toRealPath(), name));
            }
            Path directory = settings.ownDirectory();
            return directory == null ? Path.of(name) : directory.resolve(name);
        } catch (InvalidPathException e) {
            throw ScriptError.of("'" + name + "' is not a valid path: " + e.getReason());
        } catch (IOException e) {
            throw ScriptError.causedBy("cannot resolve '" + name + "' in the directory of the option files.root", e);
        }
    }

    /** For a path that is to be removed, renamed or replaced, which {@code files.root} itself must not be. */
    public static Path resolveEntry(Settings settings, String name, String what) throws IOException {
        Path path = resolve(settings, name, what);
        Path root = settings.filesRoot();
        if (root != null && path.equals(root.toRealPath())) {
            throw ScriptError.of("'" + name + "' is the directory of the option files.root itself");
        }
        return path;
    }

    /** Reads a whole file, but no more of it than {@code limit.size} allows. */
    public static byte[] read(Run run, Path file) throws IOException {
        prepare(run);
        try {
            byte[] bytes = ZipGuard.read(file, (int) Math.min(run.limits.size() + 1L, Integer.MAX_VALUE));
            run.checkSize(bytes.length);
            return bytes;
        } catch (IOException e) {
            run.poll(); // An interrupt fails the read, and is no error for the script to catch.
            throw e;
        }
    }

    /** To be called before a file is used by name: the script may have just written it, or been interrupted. */
    public static void prepare(Run run) {
        run.flushFiles();
        run.poll();
    }

    /** Why a file could not be used. The message of these exceptions is often only the path. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(
                failure instanceof FileSystemException e && e.getReason() != null
                        ? e.getReason()
                        : failure.getMessage());
    }

    private static Path confine(Path root, String name) throws IOException {
        Path path = root.resolve(name).normalize();
        // Removing or renaming a link changes the directory that holds it, wherever the link leads.
        if (!path.equals(root) && !(liesIn(root, path.getParent()) && liesIn(root, path))) {
            throw ScriptError.of("'" + name + "' is outside the directory of the option files.root");
        }
        return path;
    }

    /** Links count too, so this judges by the real place of the part that exists. A dangling link has none, and fails. */
    private static boolean liesIn(Path root, @Nullable Path path) throws IOException {
        Path existing = path;
        while (existing != null && !Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
            existing = existing.getParent();
        }
        return existing != null && existing.toRealPath().startsWith(root);
    }
}
