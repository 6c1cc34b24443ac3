package io.donguri.squirrel.library.stream;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import io.donguri.runtime.ZipGuard;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A file that is opened anew for each write, for where {@code java.io} does not reach. A zip needs this: a channel on
 * an entry is a private copy, which replaces the entry if and when it is closed.
 */
final class NamedHandle implements Handle {
    private static final int LARGEST_WRITE = 1 << 22;

    private final OpenMode mode;
    private final int largestEntry;

    /** Null once the file is removed or replaced. A rename in any thread may change it. */
    private volatile @Nullable Path path;

    private @Nullable Reader reader;

    /** The file's attributes when {@link #reader} was opened, or null if it is known to have changed since. */
    private @Nullable BasicFileAttributes asRead;

    private long written;

    /** @param largestEntry bounds a write inside a zip entry, for which the whole entry is in memory */
    NamedHandle(Path path, OpenMode mode, int largestEntry) throws IOException {
        this.path = path;
        this.mode = mode;
        this.largestEntry = largestEntry;
        ZipGuard.change(path, () -> prepare(path, mode));
        if (mode.reads()) {
            reader();
        }
    }

    private static void prepare(Path path, OpenMode mode) throws IOException {
        synchronized (path.getFileSystem()) {
            if (mode.truncates() || mode.exclusive() || (mode.creates() && Files.notExists(path))) {
                Files.newByteChannel(path, mode.options()).close();
            } else if (mode.writes()) {
                path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
            }
        }
    }

    /** Follows a rename, or with a null {@code to} a removal. */
    void moved(Path from, @Nullable Path to) {
        Path current = path;
        if (current != null && current.startsWith(from)) {
            path = to == null ? null : to.resolve(from.relativize(current));
        } else if (current != null && current.equals(to)) {
            path = null;
        }
    }

    @Override
    public int read(long position, byte[] into, int offset, int count) throws IOException {
        Reader current = reader();
        return position >= current.size() ? -1 : current.read(position, into, offset, count);
    }

    @Override
    public long size() throws IOException {
        return mode.reads() ? reader().size() : attributes().size();
    }

    private BasicFileAttributes attributes() throws IOException {
        Path file = path();
        return ZipGuard.use(file, () -> Files.readAttributes(file, BasicFileAttributes.class));
    }

    /** Shows the file as it is now, or as it last was if it is gone. */
    private Reader reader() throws IOException {
        Reader old = reader;
        BasicFileAttributes now;
        try {
            now = attributes();
        } catch (NoSuchFileException e) {
            if (old == null) {
                throw e;
            }
            return old;
        }
        if (old != null
                && old.isOpen()
                && asRead != null
                && asRead.size() == now.size()
                && asRead.lastModifiedTime().equals(now.lastModifiedTime())) {
            return old;
        }
        close();
        reader = ZipGuard.isInZip(path())
                ? new Copy(ZipGuard.read(path(), Integer.MAX_VALUE))
                : new Live(Files.newByteChannel(path()));
        asRead = now;
        return reader;
    }

    @Override
    public long write(long position, byte[] bytes, int count) throws IOException {
        Path file = path();
        asRead = null;
        written += count;
        return ZipGuard.use(file, () -> write(file, position, bytes, count));
    }

    private long write(Path file, long position, byte[] bytes, int count) throws IOException {
        // Two writers of one entry would each put back their own copy.
        synchronized (file.getFileSystem()) {
            long size = Files.size(file);
            boolean isAtEnd = mode.appends() || position == size;
            if (isAtEnd || !ZipGuard.isInZip(file)) {
                try (SeekableByteChannel out = Files.newByteChannel(file, WRITE, isAtEnd ? APPEND : WRITE)) {
                    if (!isAtEnd) {
                        out.position(position);
                    }
                    for (ByteBuffer rest = ByteBuffer.wrap(bytes, 0, count); rest.hasRemaining(); ) {
                        out.write(rest);
                    }
                }
            } else {
                rewriteEntry(file, size, position, bytes, count);
            }
            return (isAtEnd ? size : position) + count;
        }
    }

    private void rewriteEntry(Path entry, long size, long position, byte[] bytes, int count) throws IOException {
        if (size > largestEntry || position > largestEntry - count) {
            throw new IOException("in a zip, a file of more than " + largestEntry + " bytes can only be appended to"
                    + " (limit.size)");
        }
        byte[] content = Arrays.copyOf(Files.readAllBytes(entry), (int) Math.max(size, position + count));
        System.arraycopy(bytes, 0, content, (int) position, count);
        Files.write(entry, content);
    }

    /** Each write to a zip compresses the whole entry again, so the writes grow with it. */
    @Override
    public int writeSize() {
        return (int) Math.min(LARGEST_WRITE, Math.max(16 * BUFFER_SIZE, 4 * written));
    }

    private Path path() throws NoSuchFileException {
        Path current = path;
        if (current == null) {
            throw new NoSuchFileException("the open file has been removed or replaced");
        }
        return current;
    }

    @Override
    public void close() throws IOException {
        if (reader != null) {
            reader.close();
        }
    }

    private interface Reader {
        int read(long position, byte[] into, int offset, int count) throws IOException;

        long size() throws IOException;

        default boolean isOpen() {
            return true;
        }

        default void close() throws IOException {}
    }

    private record Live(SeekableByteChannel channel) implements Reader {
        @Override
        public int read(long position, byte[] into, int offset, int count) throws IOException {
            return channel.position(position).read(ByteBuffer.wrap(into, offset, count));
        }

        @Override
        public long size() throws IOException {
            return channel.size();
        }

        @Override
        public boolean isOpen() {
            return channel.isOpen();
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }

    /** A zip's own channel is a copy too, but one that the helper thread would allocate, unseen by the limits. */
    private static final class Copy implements Reader {
        private final byte[] bytes;

        Copy(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read(long position, byte[] into, int offset, int count) {
            int part = (int) Math.min(count, bytes.length - position);
            System.arraycopy(bytes, (int) position, into, offset, part);
            return part;
        }

        @Override
        public long size() {
            return bytes.length;
        }
    }
}
