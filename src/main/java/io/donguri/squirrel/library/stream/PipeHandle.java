package io.donguri.squirrel.library.stream;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * A pipe or a terminal. An interrupt must end a wait on it, and Java does that only by closing the channel. So the
 * waiting is done on a second channel, which can be replaced, while the first keeps the pipe open.
 */
final class PipeHandle implements Handle {
    private final Path path;
    private final OpenMode mode;
    private final FileChannel first;
    private FileChannel second;

    PipeHandle(Path path, OpenMode mode, FileChannel first) {
        this.path = path;
        this.mode = mode;
        this.first = first;
        this.second = openAgain();
    }

    @Override
    public int read(long position, byte[] into, int offset, int count) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(into, offset, count);
        try {
            return channel().read(buffer);
        } catch (ClosedByInterruptException e) {
            if (buffer.position() == offset) {
                throw e;
            }
            return buffer.position() - offset; // These have left the pipe. The script stops at its next poll.
        }
    }

    @Override
    public long write(long position, byte[] bytes, int count) throws IOException {
        FileChannel channel = channel();
        for (ByteBuffer rest = ByteBuffer.wrap(bytes, 0, count); rest.hasRemaining(); ) {
            channel.write(rest);
        }
        return position + count;
    }

    private FileChannel channel() {
        if (!second.isOpen()) {
            second = openAgain();
        }
        return second;
    }

    /** Opening one end waits for the other, which may have gone. Holding both ends for a moment prevents that. */
    @SuppressWarnings("try") // Being open is all that bothEnds is for.
    private FileChannel openAgain() {
        try (FileChannel bothEnds = FileChannel.open(path, READ, WRITE)) {
            return FileChannel.open(path, mode.access());
        } catch (IOException removedOrForbidden) {
            return first;
        }
    }

    @Override
    public long size() {
        return Stream.UNKNOWN;
    }

    @Override
    public boolean isPipe() {
        return true;
    }

    @Override
    public void close() throws IOException {
        try (first) {
            second.close();
        }
    }
}
