package io.donguri.kirikiri.storage;

import io.donguri.tjs2.library.storage.AtomicSaver;

import io.donguri.runtime.FileAccess;
import java.nio.file.Files;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import java.nio.file.Path;
import io.donguri.runtime.Run;
import java.util.TreeMap;

/** Takes what a game writes, in place of its own folder. Names are folded, and lead from that folder. */
final class Saves {
    /** Of all files together, while they are kept in memory. */
    static final long MOST_BYTES = 256L << 20;

    private final @Nullable Path folder;
    private final Disk disk;
    private final AtomicSaver saver = new AtomicSaver();
    private final Map<String, byte[]> kept = new TreeMap<>();
    private long size;

    /** Without a folder, the files last as long as the engine. */
    Saves(@Nullable Path folder, Disk disk) {
        this.folder = folder;
        this.disk = disk;
    }

    boolean has(String name) {
        return folder == null ? kept.containsKey(name) : Files.isRegularFile(disk.below(folder, name));
    }

    byte[] read(Run run, String name) throws IOException {
        return folder == null ? Objects.requireNonNull(kept.get(name)) : FileAccess.read(run, disk.below(folder, name));
    }

    void write(String name, byte[] content) throws IOException {
        if (folder != null) {
            saver.replace(disk.below(folder, name), content);
            return;
        }
        long grown = size + content.length + (has(name) ? -Objects.requireNonNull(kept.get(name)).length : 256 + name.length());
        if (grown > MOST_BYTES) {
            throw new IOException("the game has written more than " + MOST_BYTES + " bytes");
        }
        size = grown;
        kept.put(name, content);
    }
}
