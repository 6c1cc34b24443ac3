package io.donguri.kirikiri.storage;

import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Run;
import io.donguri.tjs2.library.storage.AtomicSaver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    /** The files directly in a folder, whose name is empty or ends with a slash. */
    Stream<String> namesIn(String inner) {
        Stream<String> names = folder == null
                ? kept.keySet().stream()
                        .filter(name -> name.startsWith(inner))
                        .map(name -> name.substring(inner.length()))
                : disk.namesIn(disk.below(folder, inner)).keySet().stream();
        return names.filter(name -> name.indexOf('/') < 0 && has(inner + name));
    }

    byte[] read(Run run, String name) throws IOException {
        return folder == null ? Objects.requireNonNull(kept.get(name)) : FileAccess.read(run, disk.below(folder, name));
    }

    void write(String name, byte[] content) throws IOException {
        if (folder != null) {
            saver.replace(disk.below(folder, name), content);
            return;
        }
        long grown = size
                + content.length
                + (has(name) ? -Objects.requireNonNull(kept.get(name)).length : 256 + name.length());
        if (grown > MOST_BYTES) {
            throw new IOException("the game has written more than " + MOST_BYTES + " bytes");
        }
        size = grown;
        kept.put(name, content);
    }
}
