package io.donguri.squirrel.library.stream;

import java.io.Closeable;
import java.io.IOException;

/**
 * An open file without buffers: what a descriptor is to C's streams. Unlike a {@code FileChannel}, it survives an
 * interrupt. The collector closes one that is dropped.
 */
interface Handle extends Closeable {
    /** As much as C's streams commonly hold, and as a pipe takes in one piece. */
    int BUFFER_SIZE = 4096;

    /** Reads at least one byte and returns how many, or -1 at the end. */
    int read(long position, byte[] into, int offset, int count) throws IOException;

    /** Writes, at the end if the mode appends, and returns the position after the last byte. */
    long write(long position, byte[] bytes, int count) throws IOException;

    /** {@link Stream#UNKNOWN} for a pipe. */
    long size() throws IOException;

    /** Whether it has no positions, and may block. */
    default boolean isPipe() {
        return false;
    }

    /** How many bytes are worth gathering for one write. */
    default int writeSize() {
        return BUFFER_SIZE;
    }
}
