package io.donguri.squirrel.library.stream;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import io.donguri.runtime.Run;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/**
 * An open file. Reads are buffered but writes are not: the reference closes a file when the last reference to it goes,
 * and scripts count on that (2.2 has no {@code close}), while here nobody would flush it in time.
 */
public final class FileStream implements Stream {
    private static final int BUFFER_SIZE = 4096;

    private final SeekableByteChannel channel;
    private final boolean readable;
    private final boolean writable;
    private final boolean appends;

    /** What has been read beyond {@link #position}. */
    private final ByteBuffer ahead = ByteBuffer.allocate(BUFFER_SIZE).limit(0);

    private long position;

    /**
     * Opens a file.
     *
     * @param mode as for C's {@code fopen}
     */
    public FileStream(Path path, String mode) throws IOException {
        Set<StandardOpenOption> options = switch (mode.isEmpty() ? ' ' : mode.charAt(0)) {
            case 'r' -> EnumSet.of(READ);
            case 'w' -> EnumSet.of(WRITE, mode.contains("x") ? CREATE_NEW : CREATE, TRUNCATE_EXISTING);
            case 'a' -> EnumSet.of(WRITE, CREATE);
            default -> throw new IOException("unknown mode '" + mode + "'");
        };
        if (mode.contains("+")) {
            options.addAll(Set.of(READ, WRITE));
        }
        if (Files.isDirectory(path)) {
            throw new IOException(path + " is a directory");
        }
        readable = options.contains(READ);
        writable = options.contains(WRITE);
        appends = mode.startsWith("a");
        channel = Files.newByteChannel(path, options);
        position = appends && !readable ? channel.size() : 0;
    }

    @Override
    public byte[] read(Run run, long count) throws IOException {
        long available = !readable ? 0 : count <= BUFFER_SIZE ? count : Math.max(0, length() - position);
        byte[] result = new byte[run.checkSize(Math.min(count, available))];
        int done = 0;
        while (done < result.length && fill()) {
            int part = Math.min(ahead.remaining(), result.length - done);
            ahead.get(result, done, part);
            done += part;
            position += part;
        }
        return done == result.length ? result : Arrays.copyOf(result, done);
    }

    private boolean fill() throws IOException {
        if (!ahead.hasRemaining()) {
            try {
                ahead.clear();
                channel.position(position).read(ahead);
            } finally {
                ahead.flip();
            }
        }
        return ahead.hasRemaining();
    }

    @Override
    public void write(Run run, byte[] bytes, int count) throws IOException {
        if (!writable) {
            throw new IOException("the file is not open for writing");
        }
        seek(appends ? channel.size() : position);
        channel.position(position);
        ByteBuffer rest = ByteBuffer.wrap(bytes, 0, count);
        while (rest.hasRemaining()) {
            position += channel.write(rest);
        }
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public long length() throws IOException {
        return channel.size();
    }

    @Override
    public boolean seek(long target) {
        if (target >= 0) {
            position = target;
            ahead.limit(0);
        }
        return target >= 0;
    }

    @Override
    public boolean atEnd(Run run) throws IOException {
        return !ahead.hasRemaining() && position == length();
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
