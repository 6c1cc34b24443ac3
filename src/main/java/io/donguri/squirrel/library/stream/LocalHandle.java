package io.donguri.squirrel.library.stream;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file of the operating system. It uses {@code java.io}, whose files an interrupt does not close. */
final class LocalHandle implements Handle {
    private final RandomAccessFile file;

    /** Only this has the system find the end in the same step as it writes, which several writers need. */
    private final @Nullable FileOutputStream appender;

    /** Where the system's position is, or -1 if a failure left that unknown. */
    private long pointer;

    /** Opens a file that exists and may be read. */
    LocalHandle(Path path, OpenMode mode) throws IOException {
        file = new RandomAccessFile(path.toFile(), mode.writes() && !mode.appends() ? "rw" : "r");
        try {
            appender = mode.appends() ? new FileOutputStream(path.toFile(), true) : null;
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    @Override
    public int read(long position, byte[] into, int offset, int count) throws IOException {
        moveTo(position);
        int got = file.read(into, offset, count);
        pointer = position + Math.max(0, got);
        return got;
    }

    @Override
    public long write(long position, byte[] bytes, int count) throws IOException {
        if (appender != null) {
            appender.write(bytes, 0, count);
            return size();
        }
        moveTo(position);
        file.write(bytes, 0, count);
        pointer = position + count;
        return pointer;
    }

    private void moveTo(long position) throws IOException {
        boolean isThere = position == pointer;
        pointer = -1;
        if (!isThere) {
            file.seek(position);
        }
    }

    @Override
    public long size() throws IOException {
        return file.length();
    }

    @Override
    public void close() throws IOException {
        try (file) {
            if (appender != null) {
                appender.close();
            }
        }
    }
}
