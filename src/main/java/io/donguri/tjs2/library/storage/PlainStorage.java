package io.donguri.tjs2.library.storage;

import io.donguri.runtime.Encodings;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Permission;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.ZipGuard;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files as they are without a target. A name is tried as it stands, and then its last part is looked for in the auto paths,
 * the newest first. Every path passes through {@link FileAccess}.
 */
public final class PlainStorage implements Storage {

    private final List<String> autoPaths = new ArrayList<>();
    private final AtomicSaver saver = new AtomicSaver();

    @Override
    public Charset encodingOf(Run run, String name) {
        Encodings encodings = run.realm.settings.encodings();
        return encodings.of(encodings.byPath() == null ? null : find(run, name, "reading"));
    }

    @Override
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

    @Override
    public void removeAutoPath(Run run, String folder) {
        autoPaths.remove(StorageNames.normalized(folder));
    }

    @Override
    public String fullName(Run run, String name) {
        if (name.isEmpty()) {
            return "";
        }
        String full = nameOf(resolve(run, name, "resolving"));
        return StorageNames.file(name).isEmpty() && !full.endsWith("/") ? full + "/" : full;
    }

    @Override
    public String placedName(Run run, String name) {
        Path file = find(run, name, "looking for");
        return file == null ? "" : nameOf(file);
    }

    @Override
    public Contents read(Run run, String name, Mode mode) {
        Path file = existing(run, name, "reading");
        return new Contents(file, mode.fromOffset(name, readAll(run, name, file)));
    }

    @Override
    public void write(Run run, String name, Mode mode, byte[] bytes) {
        run.checkSize((long) mode.offset() + bytes.length);
        Path file = mode.hasOffset() ? existing(run, name, "writing") : resolve(run, name, "writing");
        byte[] content = mode.hasOffset() ? mode.laidOver(run, readAll(run, name, file), bytes) : bytes;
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
