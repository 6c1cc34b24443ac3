package io.donguri.kirikiri.storage;

import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds files on disk whatever the case of the letters A to Z, within what the options allow. */
final class Disk {
    private record Listing(Object stamp, Map<String, String> byFoldedName) {}

    private final Path home;
    private final String homeName;
    private final Map<Path, Listing> listings = new HashMap<>();

    /** @param home the real folder that most names lead through, whose own name needs no search */
    Disk(Path home) {
        this.home = home;
        this.homeName = FullNames.folded(FullNames.ofFolder(home));
    }

    /** The path that a full name means, which need not exist. It is not yet checked against the options. */
    Path pathOf(String full) {
        String name = full + "/";
        Path path = home;
        String known = homeName;
        while (!FullNames.folded(name).startsWith(known) && path.getParent() != null) {
            path = path.getParent();
            known = FullNames.folded(FullNames.ofFolder(path));
        }
        try {
            if (!FullNames.folded(name).startsWith(known)) {
                // Another drive of Windows.
                return home.getFileSystem()
                        .getPath(name.substring(FullNames.PREFIX.length()).replaceFirst("/", ":/"));
            }
            return below(path, name.substring(known.length()));
        } catch (InvalidPathException e) {
            throw ScriptError.of("'" + full + "' is not a valid path: " + e.getReason());
        }
    }

    Path below(Path folder, String relative) {
        Path path = folder;
        for (String part : relative.split("/", -1)) {
            if (!part.isEmpty()) {
                Path exact = path.resolve(part);
                path = Files.exists(exact)
                        ? exact
                        : path.resolve(namesIn(path).getOrDefault(FullNames.folded(part), part));
            }
        }
        return path;
    }

    /** By their folded form. Of two that differ only in case, the first in order. */
    Map<String, String> namesIn(Path folder) {
        try {
            Object stamp = Files.getLastModifiedTime(folder);
            Listing known = listings.get(folder);
            if (known == null || !known.stamp.equals(stamp)) {
                Map<String, String> names = new TreeMap<>();
                try (Stream<Path> entries = Files.list(folder)) {
                    entries.map(entry -> String.valueOf(entry.getFileName()))
                            .sorted()
                            .forEach(name -> names.putIfAbsent(FullNames.folded(name), name));
                }
                known = new Listing(stamp, names);
                listings.put(folder, known);
            }
            return known.byFoldedName;
        } catch (IOException | UncheckedIOException notAFolder) {
            return Map.of();
        }
    }

    /** A folder's time may be too coarse to show a change that we have just made. */
    void forget() {
        listings.clear();
    }

    static Path permitted(Run run, Path path, String what) {
        return FileAccess.resolve(run.realm.settings, path.toString(), what);
    }
}
