package io.donguri.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** The one way from a path that a script names to a file. It enforces {@code allow} and {@code files.root}. */
public final class FileAccess {
    private FileAccess() {}

    /** The file of that name. {@code what} is the built-in that asks, for the message when it is refused. */
    public static Path resolve(Settings settings, String name, String what) {
        settings.require(Permission.FILES, what);
        Path root = settings.filesRoot();
        try {
            return root == null ? Path.of(name) : confine(root.toRealPath(), name);
        } catch (InvalidPathException e) {
            throw ScriptError.of("'" + name + "' is not a valid path: " + e.getReason());
        } catch (IOException e) {
            throw ScriptError.causedBy("cannot resolve '" + name + "' in the directory of the option files.root", e);
        }
    }

    /** Reads a whole file, but no more of it than {@code limit.size} allows. */
    public static byte[] read(Run run, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((int) Math.min(run.limits.size() + 1L, Integer.MAX_VALUE));
            run.checkSize(bytes.length);
            return bytes;
        }
    }

    private static Path confine(Path root, String name) throws IOException {
        Path path = root.resolve(name).normalize();
        // Links count too, so judge by the real place of the part that exists. A dangling link has none, and fails.
        Path existing = path;
        while (existing != null && !Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
            existing = existing.getParent();
        }
        if (existing == null || !existing.toRealPath().startsWith(root)) {
            throw ScriptError.of("'" + name + "' is outside the directory of the option files.root");
        }
        return path;
    }
}
