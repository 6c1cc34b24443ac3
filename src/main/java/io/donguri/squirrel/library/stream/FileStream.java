package io.donguri.squirrel.library.stream;

import io.donguri.runtime.PendingWrites;
import io.donguri.runtime.Run;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An open file with a buffer, like C's {@code FILE}. The buffer holds either what was read ahead or what is still to be
 * written. {@link PendingWrites} sees to it that the latter is written even if the script drops the file.
 */
final class FileStream implements Stream, PendingWrites.Buffered {
    private final String name;
    private final Object identity;
    private final OpenMode mode;
    private final Handle handle;

    private byte[] buffer = new byte[Handle.BUFFER_SIZE];

    /** The bytes from here to {@link #aheadEnd} are those at {@link #position}. */
    private int ahead;

    private int aheadEnd;

    /** This many bytes at the buffer's start are still to be written, and end at {@link #position}. */
    private int unwritten;

    /** Where this file is listed while it has unwritten bytes. */
    private @Nullable PendingWrites pendingIn;

    private long position;
    private long writeCount;
    private boolean isOpen = true;

    FileStream(String name, Object identity, OpenMode mode, Handle handle) throws IOException {
        this.name = name;
        this.identity = identity;
        this.mode = mode;
        this.handle = handle;
        this.position = mode.appends() && !mode.reads() ? handle.size() : 0;
    }

    @Override
    public byte[] read(Run run, long count) throws IOException {
        if (count <= aheadEnd - ahead) {
            position += count;
            ahead += (int) count;
            return Arrays.copyOfRange(buffer, ahead - (int) count, ahead);
        }
        return mode.reads() ? readBeyondBuffer(run, count) : new byte[0];
    }

    private byte[] readBeyondBuffer(Run run, long count) throws IOException {
        long expected = count <= Long.BYTES ? count : Math.min(count, Math.max(0, length(run) - position));
        byte[] result = new byte[run.checkSize(expected)];
        int done = 0;
        while (done < count && fill(run)) {
            int part = (int) Math.min(aheadEnd - ahead, count - done);
            if (part > result.length - done) { // Pipes and devices tell no size.
                long roomy = Math.min(2L * done, Math.min(count, run.limits.size()));
                result = Arrays.copyOf(result, run.checkSize(Math.max((long) done + part, roomy)));
            }
            System.arraycopy(buffer, ahead, result, done, part);
            ahead += part;
            done += part;
            position += part;
        }
        return done == result.length ? result : Arrays.copyOf(result, done);
    }

    private boolean fill(Run run) throws IOException {
        if (ahead == aheadEnd) {
            catchUp(run);
            if (handle.isPipe()) {
                run.flush(); // The other end may wait for anything that the script has written.
            }
            run.work(Handle.BUFFER_SIZE);
            aheadEnd = Math.max(0, handle.read(position, buffer, 0, Handle.BUFFER_SIZE));
            ahead = 0;
        }
        return ahead < aheadEnd;
    }

    @Override
    public void write(Run run, byte[] bytes, int count) throws IOException {
        if ((pendingIn == run.pendingWrites() && count <= buffer.length - unwritten) || makeRoom(run, count)) {
            System.arraycopy(bytes, 0, buffer, unwritten, count);
            unwritten += count;
            position += count;
            writeCount++;
        } else {
            position = handle.write(position, bytes, count);
        }
    }

    /** Returns false if the bytes must go past the buffer. One write is never split, so no other lands inside it. */
    private boolean makeRoom(Run run, int count) throws IOException {
        if (!mode.writes()) {
            throw new IOException("the file is not open for writing");
        }
        if (handle.isPipe()) {
            run.poll(); // A write may wait, and must not miss an interrupt that has come already.
        }
        catchUp(run);
        if (handle.isPipe() && ahead < aheadEnd) {
            return false; // What was read ahead cannot be read again.
        }
        ahead = aheadEnd;
        if (buffer.length < handle.writeSize()) {
            buffer = new byte[handle.writeSize()];
        }
        if (count == 0 || count > buffer.length) {
            return count == 0;
        }
        pendingIn = run.pendingWrites();
        pendingIn.add(this);
        return true;
    }

    /** Writes out what this or any other stream of the run holds for the file. */
    private void catchUp(Run run) throws IOException {
        writeOut();
        run.pendingWrites().writeOut(identity);
    }

    @Override
    public void flush(Run run) throws IOException {
        writeOut();
    }

    @Override
    public void writeOut() throws IOException {
        if (pendingIn == null) {
            return;
        }
        pendingIn.remove(this);
        pendingIn = null;
        int count = unwritten;
        unwritten = 0;
        // What a script wrote before an interrupt stopped it is kept, and no channel writes while the flag is set.
        boolean wasInterrupted = Thread.interrupted();
        try {
            position = handle.write(position - count, buffer, count);
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public long position() throws IOException {
        if (handle.isPipe()) {
            return UNKNOWN;
        }
        return mode.appends() && unwritten > 0 ? handle.size() + unwritten : position;
    }

    @Override
    public long length(Run run) throws IOException {
        catchUp(run);
        return handle.size();
    }

    @Override
    public boolean seek(Run run, long target) throws IOException {
        writeOut();
        if (target < 0 || handle.isPipe()) {
            return false;
        }
        position = target;
        ahead = aheadEnd;
        return true;
    }

    /** As in the reference, a pipe is always at its end: it has neither a position nor a length. */
    @Override
    public boolean atEnd(Run run) throws IOException {
        return handle.isPipe() || (ahead == aheadEnd && length(run) == position);
    }

    @Override
    public boolean isOpen() {
        return isOpen;
    }

    @Override
    public void close() throws IOException {
        isOpen = false;
        OpenFiles.closed(handle);
        try (handle) {
            writeOut();
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Object identity() {
        return identity;
    }

    @Override
    public long writeCount() {
        return writeCount;
    }
}
