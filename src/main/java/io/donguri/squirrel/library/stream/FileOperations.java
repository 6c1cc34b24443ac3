package io.donguri.squirrel.library.stream;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Run;
import io.donguri.runtime.ZipGuard;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** C's {@code fopen}, {@code rename} and {@code remove}, for the names that a script gives. */
public final class FileOperations {
    private static final Runnable CLOSE_DROPPED_PIPES = OpenFiles::closeDroppedPipes;

    private FileOperations() {}

    public static Stream open(Run run, String name, String letters) throws IOException {
        Path path = FileAccess.resolve(run.realm.settings, name, "file");
        OpenMode mode = OpenMode.of(letters);
        FileAccess.prepare(run);
        if (name.endsWith("/") || ZipGuard.use(path, () -> Files.isDirectory(path))) {
            throw new IOException(name + " names a directory");
        }
        try {
            Handle handle = OpenFiles.open(() -> openHandle(run, path, mode));
            if (handle.isPipe() && mode.writes()) {
                run.pendingWrites().atEnd(CLOSE_DROPPED_PIPES);
            }
            return new FileStream(name, ZipGuard.use(path, () -> identityOf(path)), mode, handle);
        } catch (ClosedByInterruptException e) {
            run.poll();
            throw e;
        }
    }

    public static void rename(Run run, String oldName, String newName) throws IOException {
        Path from = FileAccess.resolveEntry(run.realm.settings, oldName, "rename");
        Path to = FileAccess.resolveEntry(run.realm.settings, newName, "rename");
        FileAccess.prepare(run);
        ZipGuard.change(from, () -> move(from, to, oldName.endsWith("/") || newName.endsWith("/")));
        OpenFiles.moved(from, to);
    }

    private static void move(Path from, Path to, boolean isNamedAsFolder) throws IOException {
        // The operating system would refuse these itself, but other file systems do not.
        boolean isFolder = Files.isDirectory(from, NOFOLLOW_LINKS);
        if (Files.exists(to, NOFOLLOW_LINKS) && isFolder != Files.isDirectory(to, NOFOLLOW_LINKS)) {
            throw new IOException("a file and a directory cannot replace each other");
        }
        if (!isFolder && isNamedAsFolder) {
            throw new IOException(from.getFileName() + " is not a directory");
        }
        if (ZipGuard.isInZip(from) && (isFolder || !Files.isDirectory(to.resolveSibling(".")))) {
            throw new IOException("a zip can only move a file, and only into a directory that exists");
        }
        Files.move(from, to, ATOMIC_MOVE, REPLACE_EXISTING);
    }

    public static void remove(Run run, String name) throws IOException {
        Path path = FileAccess.resolveEntry(run.realm.settings, name, "remove");
        FileAccess.prepare(run);
        ZipGuard.change(path, () -> {
            if (name.endsWith("/") && !Files.isDirectory(path, NOFOLLOW_LINKS)) {
                throw new IOException(name + " is not a directory");
            }
            Files.delete(path);
        });
        OpenFiles.moved(path, null);
    }

    private static Handle openHandle(Run run, Path path, OpenMode mode) throws IOException {
        if (!path.getFileSystem().equals(FileSystems.getDefault())) {
            return new NamedHandle(path, mode, run.limits.size());
        }
        boolean isSpecial = Files.exists(path) && !Files.isRegularFile(path);
        if (isSpecial) {
            run.flush(); // Opening a pipe waits for its other end, which may wait for the script's output.
        }
        if (isSpecial || mode.writes()) {
            FileChannel channel = FileChannel.open(path, mode.options());
            if (isSpecial && !canSeek(channel)) {
                return new PipeHandle(path, mode, channel);
            }
            channel.close();
            if (!Files.isReadable(path)) {
                return new NamedHandle(path, mode, run.limits.size());
            }
        }
        return new LocalHandle(path, mode);
    }

    private static boolean canSeek(FileChannel channel) throws ClosedByInterruptException {
        try {
            channel.position(0);
            return true;
        } catch (ClosedByInterruptException e) {
            throw e;
        } catch (IOException illegalSeek) {
            return false;
        }
    }

    private static Object identityOf(Path path) {
        try {
            Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
            return key != null ? key : path.toRealPath();
        } catch (IOException justRemoved) {
            return path;
        }
    }
}
