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

    default long position() {
        return UNKNOWN;
    }

    default long length() throws IOException {
        return UNKNOWN;
    }

    /** Returns whether the stream could go there. */
    default boolean seek(long position) {
        return false;
    }

    default boolean atEnd(Run run) throws IOException {
        return position() == length();
    }

    default void flush(Run run) {}

    default boolean isOpen() {
        return true;
    }

    default void close() throws IOException {}
}
