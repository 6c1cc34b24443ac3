package io.donguri.interop.modules;

import io.donguri.api.ScriptLoader;
import io.donguri.interop.Waiting;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * A loader as a script uses it. The loader is the host's code, so it runs without the turn.
 *
 * @param folder which of the command line's roots this is; empty for the engine's own loader
 */
record ModuleRoot(ScriptLoader loader, String folder) {
    /** Where a script's names lead from. */
    record Asker(ModuleRoot root, String name) {}

    /** Null if the engine has no loader. */
    static @Nullable Asker of(Frame frame) {
        ScriptLoader loader = frame.realm().settings.loader();
        Frame visible = frame.visible();

        Source source = visible == null ? null : visible.function.source();
        Source.Origin origin = source == null ? null : source.origin();
        if (!(loader instanceof BesideScripts beside)) {
            return loader == null ? null : new Asker(new ModuleRoot(loader, ""), origin == null ? "" : origin.name());
        }
        Path file = source == null ? null : source.file();
        Path folder =
                origin != null ? Path.of(origin.folder()) : file != null ? file.resolveSibling("") : beside.otherwise();
        ScriptLoader own = Shelf.shared(new FolderLoader(folder.toAbsolutePath()));
        return new Asker(
                new ModuleRoot(own, folder.toString().isEmpty() ? "." : folder.toString()),
                origin == null ? "" : origin.name());
    }

    Shelf shelf() {
        return Shelf.of(loader);
    }

    /** What messages call the script. */
    String shown(String name) {
        return folder.isEmpty() || folder.equals(".")
                ? name
                : Path.of(folder).resolve(name).toString();
    }

    /** Tells the source where it came from, so that the names in it can lead on from there. */
    Source placed(Source source, String name) {
        Source placed = source.loadedAs(new Source.Origin(folder, name));
        return loader instanceof FolderLoader files
                ? placed.readFrom(files.root().resolve(name))
                : placed;
    }

    @Nullable
    Object version(Frame frame, String name) {
        return ask(frame, name, () -> loader.version(name));
    }

    /** Null if there is no such script. */
    byte @Nullable [] read(Frame frame, String name) {
        int most = (int) Math.min(frame.run.limits.size() + 1L, Integer.MAX_VALUE);
        byte[] bytes = ask(frame, name, () -> {
            try (InputStream in = loader.open(name)) {
                return in == null ? null : in.readNBytes(most);
            }
        });
        if (bytes != null && bytes.length == most) {
            throw ScriptError.pastBound("limit.size", "'" + shown(name) + "' has more than " + (most - 1) + " bytes");
        }
        return bytes;
    }

    private <T> @Nullable T ask(Frame frame, String name, Callable<@Nullable T> question) {
        try {
            return Waiting.forHost(frame, question);
        } catch (ScriptError error) {
            throw error.getCause() instanceof IOException cause
                    ? ScriptError.causedBy("cannot read '" + shown(name) + "': " + FileAccess.reason(cause), cause)
                    : error;
        }
    }
}
