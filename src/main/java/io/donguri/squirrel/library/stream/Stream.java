package io.donguri.squirrel.library.stream;

import io.donguri.runtime.Run;
import java.io.IOException;

/** Bytes with a position. */
public interface Stream {
    /** The position and length of a stream that has neither. */
    long UNKNOWN = -1;

    /** Reads {@code count} bytes, or as many as are left. */
    byte[] read(Run run, long count) throws IOException;

    void write(Run run, byte[] bytes, int count) throws IOException;

    default long position() throws IOException {
        return UNKNOWN;
    }

    default long length(Run run) throws IOException {
        return UNKNOWN;
    }

    /** Returns whether the stream could go there. */
    default boolean seek(Run run, long position) throws IOException {
        return false;
    }

    default boolean atEnd(Run run) throws IOException {
        return position() == length(run);
    }

    default void flush(Run run) throws IOException {}

    default boolean isOpen() {
        return true;
    }

    default void close() throws IOException {}
}
