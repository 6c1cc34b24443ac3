package io.donguri.tjs2.library.storage;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import io.donguri.runtime.ZipGuard;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Writes a file so that it is at all times either wholly old or wholly new: a {@link Draft} takes its place. */
public final class AtomicSaver {
    private static final int MOST_LINKS = 40;
    private static final int ENTRIES_LISTED_PER_SAVE = 256;

    /** Large folders are not searched for drafts on every save, or filling one would take quadratic time. */
    private final Map<Path, Integer> savesUntilSweep = new HashMap<>();

    public void replace(Path name, byte[] content) throws IOException {
        // Renaming would replace a link, a device or a read-only file without complaint.
        Path file = followLinks(name.toAbsolutePath());
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new IOException("it is not a file");
        }
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path folder = Objects.requireNonNull(file.getParent());
        makeFolders(folder);
        if (ZipGuard.isInZip(file)) {
            Files.write(file, content); // An entry changes at once when it is closed.
            return;
        }
        sweepIfDue(folder);
        try (Draft draft = Draft.in(folder)) {
            if (exists && Files.isReadable(file)) {
                // Java has no other way to hand on access control lists and extended attributes.
                Files.copy(file, draft.path, COPY_ATTRIBUTES);
            }
            try (SeekableByteChannel out = Files.newByteChannel(draft.path, CREATE, TRUNCATE_EXISTING, WRITE)) {
                if (exists) {
                    copyPermissions(file, draft.path);
                }
                for (ByteBuffer rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
                    out.write(rest);
                }
                if (out instanceof FileChannel channel) {
                    channel.force(false);
                }
            }
            Files.move(draft.path, file, ATOMIC_MOVE, REPLACE_EXISTING);
        }
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link to a file that is still to be made. */
    private static Path followLinks(Path name) throws IOException {
        Path file = name;
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("too many levels of symbolic links");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    private static void makeFolders(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            try {
                Files.createDirectories(folder);
            } catch (FileAlreadyExistsException e) {
                throw new IOException("a file is in the place of its folder", e);
            }
        }
    }

    private void sweepIfDue(Path folder) {
        Integer left = savesUntilSweep.remove(folder);
        int next = left == null ? Draft.sweep(folder) / ENTRIES_LISTED_PER_SAVE : left - 1;
        if (next > 0) {
            savesUntilSweep.put(folder, next);
        }
    }

    /** Copying gives these up if it cannot set the owner, as when the file is another user's. */
    private static void copyPermissions(Path file, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes wanted = Files.readAttributes(file, PosixFileAttributes.class);
        PosixFileAttributes got = view.readAttributes();
        if (!got.permissions().equals(wanted.permissions())) {
            view.setPermissions(wanted.permissions());
        }
        if (!got.group().equals(wanted.group())) {
            try {
                view.setGroup(wanted.group());
            } catch (FileSystemException notAMember) {
                // A user can give a file only to a group of their own.
            }
        }
    }
}
