package io.donguri.kirikiri.storage;

import io.donguri.runtime.Encodings;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.tjs2.library.storage.AtomicSaver;
import io.donguri.tjs2.library.storage.Mode;
import io.donguri.tjs2.library.storage.Storage;
import io.donguri.tjs2.library.storage.StorageNames;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Kirikiri's view of the files. A name is tried as it stands, and then its last part in the auto paths, the newest
 * first. Every path on disk passes through {@link FileAccess}, but for the folder of saves that the host has named.
 */
public final class GameStorage implements Storage {
    private static final int MOST_AUTO_PATHS = 10_000;

    private record Layout(Disk disk, String exePath, String project) {}

    private final List<String> autoPaths = new ArrayList<>();
    private final Map<String, Optional<Xp3Archive>> archives = new HashMap<>();
    private final AtomicSaver saver = new AtomicSaver();
    private @Nullable Map<String, String> autoPathTable;
    private long edition;
    private @Nullable Layout layout;
    private @Nullable Saves saves;
    private @Nullable Charset scriptEncoding;

    public static GameStorage of(Frame frame) {
        return (GameStorage) Storage.of(frame);
    }

    /** From now on names lead from the game's project, and writes leave its folder as it is. */
    public void enter(GameFolder game, @Nullable Path savesFolder) {
        Disk disk = new Disk(game.folder());
        String project = Files.isDirectory(game.project())
                ? FullNames.ofFolder(game.project())
                : FullNames.of(game.project()) + ">";
        layout = new Layout(disk, FullNames.ofFolder(game.folder()), project);
        saves = new Saves(savesFolder, disk);
    }

    /** Before a game is entered, both folders are the one from which paths lead. */
    private Layout layout(Run run) {
        Layout known = layout;
        if (known == null) {
            Path home =
                    FileAccess.resolve(run.realm.settings, "", "using storages").toAbsolutePath();
            known = new Layout(new Disk(home), FullNames.ofFolder(home), FullNames.ofFolder(home));
            layout = known;
        }
        return known;
    }

    public String exePath(Run run) {
        return FullNames.folded(layout(run).exePath);
    }

    /** Changes whenever a script may have changed what a name leads to. */
    public long edition() {
        return edition;
    }

    private void forgetListings() {
        autoPathTable = null;
        edition++;
    }

    public void setScriptEncoding(Charset charset) {
        scriptEncoding = charset;
    }

    @Override
    public Charset scriptEncoding(Run run, String name) {
        return scriptEncoding != null ? scriptEncoding : encodingOf(run, name);
    }

    @Override
    public Charset encodingOf(Run run, String name) {
        Encodings encodings = run.realm.settings.encodings();
        String placed = encodings.byPath() == null ? null : find(run, name);
        return encodings.of(placed == null ? null : layout(run).disk.pathOf(placed.replaceFirst(">.*", "")));
    }

    @Override
    public void addAutoPath(Run run, String folder) {
        if (folder.isEmpty() || !StorageNames.file(folder).isEmpty()) {
            throw ScriptError.of("the auto path '" + folder + "' must end with '/', '\\' or '>'");
        } else if (autoPaths.size() >= MOST_AUTO_PATHS) {
            throw ScriptError.of("there may be at most " + MOST_AUTO_PATHS + " auto paths");
        }
        String full = fullName(run, folder);
        run.work(autoPaths.size());
        if (!autoPaths.contains(full)) {
            autoPaths.add(full);
            forgetListings();
        }
    }

    @Override
    public void removeAutoPath(Run run, String folder) {
        autoPaths.remove(fullName(run, folder));
        forgetListings();
    }

    public void forgetArchives() {
        archives.clear();
        forgetListings();
    }

    @Override
    public String fullName(Run run, String name) {
        return name.isEmpty() ? "" : FullNames.folded(FullNames.resolve(layout(run).project, name));
    }

    @Override
    public String placedName(Run run, String name) {
        return FullNames.folded(Objects.requireNonNullElse(find(run, name), ""));
    }

    /** As the system would name it. */
    public String localName(Run run, String name) {
        String full = FullNames.resolve(layout(run).project, name);
        if (full.indexOf('>') >= 0) {
            throw ScriptError.of("'" + name + "' is in an archive, so it has no local name");
        }
        return layout(run).disk.pathOf(full) + (full.endsWith("/") ? File.separator : "");
    }

    @Override
    public Contents read(Run run, String name, Mode mode) {
        String placed = existing(run, name);
        byte[] bytes = bytesOf(run, placed);
        int mark = placed.indexOf('>');
        if (mark >= 0) {
            archiveAt(run, placed.substring(0, mark))
                    .orElseThrow()
                    .requirePlain(FullNames.folded(placed.substring(mark + 1)), bytes);
        }
        Path file = mark >= 0 || isSaved(run, placed) ? null : layout(run).disk.pathOf(placed);
        return new Contents(file, mode.fromOffset(name, bytes));
    }

    /** Of a name that {@link #placedName} has given. */
    public byte[] bytesOf(Run run, String placed) {
        int mark = placed.indexOf('>');
        try {
            if (mark >= 0) {
                return archiveAt(run, placed.substring(0, mark))
                        .orElseThrow()
                        .read(FullNames.folded(placed.substring(mark + 1)), run.limits.size(), run);
            }
            return isSaved(run, placed)
                    ? Objects.requireNonNull(saves).read(run, withinGame(run, placed))
                    : FileAccess.read(run, onDisk(run, placed, "reading"));
        } catch (IOException e) {
            throw ScriptError.causedBy("cannot read '" + placed + "': " + FileAccess.reason(e), e);
        }
    }

    @Override
    public void write(Run run, String name, Mode mode, byte[] bytes) {
        String full = mode.hasOffset() ? existing(run, name) : FullNames.resolve(layout(run).project, name);
        byte[] content = mode.hasOffset() ? mode.laidOver(run, bytesOf(run, full), bytes) : bytes;
        try {
            if (full.indexOf('>') >= 0 || full.endsWith("/")) {
                throw new IOException(full.endsWith("/") ? "it is not a file" : "it is in an archive");
            } else if (saves == null) {
                saver.replace(onDisk(run, full, "writing"), content);
            } else if (withinGame(run, full).isEmpty()) {
                throw new IOException("it is outside the game's folder");
            } else {
                saves.write(withinGame(run, full), content);
            }
            layout(run).disk.forget();
            edition++;
            autoPathTable = autoPaths.contains(FullNames.folded(StorageNames.folder(full))) ? null : autoPathTable;
        } catch (IOException | InvalidPathException e) {
            run.poll();
            throw ScriptError.causedBy(
                    "cannot write '" + name + "': "
                            + (e instanceof IOException io ? FileAccess.reason(io) : e.getMessage()),
                    e);
        }
    }

    /** The folded names in a folder, on disk or in an archive. Those of folders end with a slash. */
    public List<String> list(Run run, String folder) {
        boolean isClosed = StorageNames.file(folder).isEmpty();
        String full = FullNames.folded(FullNames.resolve(layout(run).project, isClosed ? folder : folder + "/"));
        int mark = full.indexOf('>');
        if (mark < 0) {
            Path path = layout(run).disk.pathOf(full);
            Stream<String> saved = saves == null || !full.startsWith(exePath(run))
                    ? Stream.of()
                    : saves.namesIn(withinGame(run, full));
            Stream<String> own = !isPermitted(run, path)
                    ? Stream.of()
                    : layout(run).disk.namesIn(path).entrySet().stream()
                            .map(name -> name.getKey() + (Files.isDirectory(path.resolve(name.getValue())) ? "/" : ""));
            return Stream.concat(own, saved).distinct().toList();
        }
        String inner = full.substring(mark + 1);
        return archiveAt(run, full.substring(0, mark)).stream()
                .flatMap(archive -> archive.names().stream())
                .filter(name -> name.startsWith(inner) && !name.equals(inner))
                .map(name -> name.substring(inner.length()).replaceFirst("(?s)/.*", "/"))
                .distinct()
                .toList();
    }

    /** The project's own folder, and then the auto paths. */
    public List<String> searchedFolders(Run run) {
        return Stream.concat(Stream.of(layout(run).project), autoPaths.stream()).toList();
    }

    public boolean exists(Run run, String full) {
        int mark = full.indexOf('>');
        if (mark >= 0) {
            return archiveAt(run, full.substring(0, mark))
                    .filter(archive -> archive.names().contains(FullNames.folded(full.substring(mark + 1))))
                    .isPresent();
        }
        Path path = layout(run).disk.pathOf(full);
        return isSaved(run, full) || (Files.isRegularFile(path) && isPermitted(run, path));
    }

    private String existing(Run run, String name) {
        String placed = find(run, name);
        if (placed == null) {
            // If the options are why it was not found, that is the error.
            onDisk(run, FullNames.resolve(layout(run).project, name).replaceFirst("(?s)>.*", ""), "reading");
            throw ScriptError.of("cannot find the storage '" + name + "'");
        }
        return placed;
    }

    private @Nullable String find(Run run, String name) {
        String full = FullNames.resolve(layout(run).project, name);
        String last = StorageNames.file(full);
        FileAccess.prepare(run);
        if (last.isEmpty() || exists(run, full)) {
            return last.isEmpty() ? null : full;
        }
        String folder = autoPathTable(run).get(FullNames.folded(last));
        return folder != null && exists(run, folder + last) ? folder + last : null;
    }

    /** As in Kirikiri, the folders are listed once: a game tries several extensions for every picture. */
    private Map<String, String> autoPathTable(Run run) {
        Map<String, String> table = autoPathTable;
        if (table == null) {
            table = new HashMap<>();
            for (String folder : autoPaths) {
                run.poll();
                for (String name : list(run, folder)) {
                    table.put(name, folder);
                }
            }
            autoPathTable = table;
        }
        return table;
    }

    private Optional<Xp3Archive> archiveAt(Run run, String full) {
        Optional<Xp3Archive> known = archives.get(FullNames.folded(full));
        if (known == null) {
            Path path = layout(run).disk.pathOf(full);
            known = Files.isRegularFile(path) && isPermitted(run, path)
                    ? Optional.of(new Xp3Archive(path, run))
                    : Optional.empty();
            if (known.isPresent()) {
                archives.put(FullNames.folded(full), known);
            }
        }
        return known;
    }

    private boolean isSaved(Run run, String full) {
        return saves != null && !withinGame(run, full).isEmpty() && saves.has(withinGame(run, full));
    }

    /** Empty for a name outside the game's folder. */
    private String withinGame(Run run, String full) {
        String folded = FullNames.folded(full);
        return folded.startsWith(exePath(run)) ? folded.substring(exePath(run).length()) : "";
    }

    private Path onDisk(Run run, String full, String action) {
        return Disk.permitted(run, layout(run).disk.pathOf(full), action + " '" + full + "'");
    }

    /** What the options hide is not there for a search. */
    private static boolean isPermitted(Run run, Path path) {
        try {
            Disk.permitted(run, path, "searching");
            return true;
        } catch (ScriptError refused) {
            return false;
        }
    }
}
