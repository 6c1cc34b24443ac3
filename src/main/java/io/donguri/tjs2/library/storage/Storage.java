package io.donguri.tjs2.library.storage;

import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Permission;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.ZipGuard;
import io.donguri.tjs2.value.Global;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A realm's view of the files. A name is tried as it stands, and then its last part is looked for in the auto paths,
 * the newest first. Every path passes through {@link FileAccess}.
 */
public final class Storage {
    /** A file that was found, and its bytes from the mode's offset on. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Contents(Path file, byte[] bytes) {}

    private final List<String> autoPaths = new ArrayList<>();
    private final AtomicSaver saver = new AtomicSaver();

    public static Storage of(Frame frame) {
        return Global.of(frame).service(Storage.class, Storage::new);
    }

    public void addAutoPath(Run run, String folder) {
        if (folder.isEmpty() || !StorageNames.file(folder).isEmpty()) {
            throw ScriptError.of("the auto path '" + folder + "' must end with '/'");
        }
        String normalized = StorageNames.normalized(folder);
        // There are no archives to search.
        if (folder.indexOf('>') < 0 && !autoPaths.contains(normalized)) {
            if (run.realm.settings.allowed().contains(Permission.FILES)) {
                // Refused now, a folder outside files.root cannot spoil later searches.
                resolve(run, folder, "adding");
            }
            run.work(autoPaths.size());
            autoPaths.add(normalized);
        }
    }

    public void removeAutoPath(String folder) {
        autoPaths.remove(StorageNames.normalized(folder));
    }

    /** The absolute form of a name, which need not exist. */
    public static String fullName(Run run, String name) {
        if (name.isEmpty()) {
            return "";
        }
        String full = nameOf(resolve(run, name, "resolving"));
        return StorageNames.file(name).isEmpty() && !full.endsWith("/") ? full + "/" : full;
    }

    /** The absolute name of the file that a search finds, or "". */
    public String placedName(Run run, String name) {
        Path file = find(run, name, "looking for");
        return file == null ? "" : nameOf(file);
    }

    public Contents read(Run run, String name, Mode mode) {
        Path file = existing(run, name, "reading");
        return new Contents(file, mode.fromOffset(name, readAll(run, name, file)));
    }

    /** Replaces the file, making its folders, or with an offset that part of it. If this fails the old file is whole. */
    public void write(Run run, String name, Mode mode, byte[] bytes) {
        int size = run.checkSize((long) mode.offset() + bytes.length);
        Path file = mode.hasOffset() ? existing(run, name, "writing") : resolve(run, name, "writing");
        byte[] content = bytes;
        if (mode.hasOffset()) {
            byte[] old = readAll(run, name, file);
            content = Arrays.copyOf(old, Math.max(old.length, size));
            System.arraycopy(bytes, 0, content, mode.offset(), bytes.length);
        }
        try {
            if (StorageNames.file(StorageNames.normalized(name)).isEmpty()) {
                throw new IOException("it is not a file");
            }
            replace(file, content);
        } catch (IOException e) {
            throw failure(run, "write", name, e);
        }
    }

    private void replace(Path file, byte[] content) throws IOException {
        ZipGuard.change(file, () -> saver.replace(file, content));
    }

    private static boolean isFile(Path path) {
        return ZipGuard.use(path, () -> Files.isRegularFile(path));
    }

    private Path existing(Run run, String name, String action) {
        Path file = find(run, name, action);
        if (file == null) {
            throw ScriptError.of("cannot find the file '" + name + "'");
        }
        return file;
    }

    private @Nullable Path find(Run run, String name, String action) {
        run.poll();
        Path file = resolve(run, name, action);
        for (int i = autoPaths.size(); !isFile(file); ) {
            if (i == 0) {
                return null;
            }
            run.poll();
            file = resolve(run, autoPaths.get(--i) + StorageNames.file(name), action);
        }
        return file;
    }

    private static byte[] readAll(Run run, String name, Path file) {
        try {
            return FileAccess.read(run, file);
        } catch (IOException e) {
            throw failure(run, "read", name, e);
        }
    }

    private static Path resolve(Run run, String name, String action) {
        // The working directory is real and absolute, so the dots that are left in front mean the same to the system.
        return FileAccess.resolve(run.realm.settings, StorageNames.normalized(name), action + " '" + name + "'");
    }

    private static String nameOf(Path path) {
        return path.toAbsolutePath().normalize().toString().replace('\\', '/');
    }

    private static ScriptError failure(Run run, String verb, String name, IOException cause) {
        // An interrupt fails a save, and must stop the script rather than be caught by it.
        run.poll();
        return ScriptError.causedBy("cannot " + verb + " '" + name + "': " + FileAccess.reason(cause), cause);
    }
}
