package io.donguri.runtime;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.ArrayList;
import java.util.List;

/**
 * The files whose buffers hold bytes that one run wrote.
 *
 * <p>C flushes a file when its last reference goes, and scripts count on that (Squirrel 2.2 has no {@code close}). Here
 * nobody knows that moment. So the run keeps such files, and writes them out before anyone else could look: when it
 * opens or names a file, calls Java, starts a process, waits for input, or ends.
 */
public final class PendingWrites {
    private static final long IDLE_NANOS = 50_000_000;

    /** An open file with a buffer. */
    public interface Buffered {
        /** As the script named it. */
        String name();

        /** Equal for all that are open on one file. */
        Object identity();

        /** A number that each write changes. */
        long writeCount();

        /** Empties the buffer, even if this fails. */
        void writeOut() throws IOException;
    }

    private static final class Entry {
        final Buffered file;
        long countSeen = -1;
        long seenAt;

        Entry(Buffered file) {
            this.file = file;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final List<Runnable> atEnd = new ArrayList<>();

    PendingWrites() {}

    /** Notes a file whose buffer is about to be used. Earlier writes to the same file stay ahead of it. */
    public void add(Buffered file) {
        writeOut(file.identity());
        entries.add(new Entry(file));
    }

    /** Forgets a file that empties its buffer itself. */
    public void remove(Buffered file) {
        entries.removeIf(entry -> entry.file == file);
    }

    /** Has the task run when the run ends, after all is written. It runs once, however often it is added. */
    public void atEnd(Runnable task) {
        if (!atEnd.contains(task)) {
            atEnd.add(task);
        }
    }

    /** Writes out what is pending for one file. */
    public void writeOut(Object identity) {
        for (Entry entry : entries) {
            if (entry.file.identity().equals(identity)) {
                writeOut(entry);
                return; // Adding leaves one entry for each file.
            }
        }
    }

    /** One file's failure does not keep the others from being written. */
    void writeOutAll() {
        ScriptError failure = null;
        while (!entries.isEmpty()) {
            try {
                writeOut(entries.get(0));
            } catch (ScriptError e) {
                failure = failure == null ? e : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /**
     * Writes out the files that a script which goes on computing seems to be done with. Busy ones are left, so that a
     * record which is appended in pieces reaches the file as one.
     */
    void writeOutIdle() {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            long count = entry.file.writeCount();
            if (count != entry.countSeen) {
                entry.countSeen = count;
                entry.seenAt = System.nanoTime();
            } else if (System.nanoTime() - entry.seenAt > IDLE_NANOS) {
                writeOut(entry);
            }
        }
    }

    void finish() {
        while (!atEnd.isEmpty()) {
            atEnd.remove(0).run();
        }
    }

    private void writeOut(Entry entry) {
        entries.remove(entry);
        try {
            entry.file.writeOut();
        } catch (IOException e) {
            if (e instanceof ClosedByInterruptException) {
                throw ScriptError.interrupted();
            }
            throw ScriptError.causedBy("cannot write '" + entry.file.name() + "': " + FileAccess.reason(e), e);
        }
    }
}
