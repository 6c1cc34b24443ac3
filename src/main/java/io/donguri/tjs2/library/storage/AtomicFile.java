package io.donguri.tjs2.library.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that it is at all times either wholly old or wholly new. */
final class AtomicFile {
    private AtomicFile() {}

    static void replace(Path name, byte[] content) throws IOException {
        boolean exists = Files.exists(name);
        // Renaming would replace a link, a device or a read-only file without complaint.
        Path file = exists ? name.toRealPath() : name;
        if (exists && !Files.isRegularFile(file)) {
            throw new IOException("it is not a file");
        }
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = file.resolveSibling(
                ".saving-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.getFileAttributeView(draft, PosixFileAttributeView.class)
                            .setPermissions(Files.getPosixFilePermissions(file));
                }
                for (ByteBuffer rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
                    out.write(rest);
                }
                out.force(false);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
