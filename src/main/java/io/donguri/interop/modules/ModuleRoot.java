package io.donguri.interop.modules;

import io.donguri.api.ScriptLoader;
import io.donguri.interop.Waiting;
import io.donguri.runtime.Encodings;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A loader as a script uses it. The loader is the host's code, so it runs without the turn.
 *
 * @param folder which of the command line's roots this is; empty for the engine's own loader
 */
record ModuleRoot(ScriptLoader loader, String folder) {
    /** Where a script's names lead from. */
    record Asker(ModuleRoot root, String name, boolean isInProject) {
        Asker(ModuleRoot root, String name) {
            this(root, name, false);
        }

        /** In a project any folder above the script may have been the root that its author had in mind. */
        Stream<String> resolve(String written) {
            Stream<String> folders = IntStream.rangeClosed(0, isInProject ? name.length() : 0)
                    .filter(end -> end == 0 || name.charAt(end - 1) == '/')
                    .mapToObj(end -> name.substring(0, end));
            return folders.map(
                            folder -> ModuleNames.resolve(written.startsWith(".") ? written : folder + written, name))
                    .filter(Objects::nonNull)
                    .distinct();
        }
    }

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
        if (beside.isWholeProject()) {
            Path root = beside.otherwise();
            Path absolute = file == null ? root : file.toAbsolutePath().normalize();
            String name = origin != null
                    ? origin.name()
                    : absolute.startsWith(root)
                            ? root.relativize(absolute).toString().replace('\\', '/')
                            : "";
            return new Asker(new ModuleRoot(Shelf.shared(new FolderLoader(root)), root.toString()), name, true);
        }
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

    Charset encodingOf(Frame frame, String name) {
        Encodings encodings = frame.realm().settings.encodings();
        return encodings.byPath() == null ? encodings.usual() : encodings.of(fileOf(loader, name));
    }

    private static @Nullable Path fileOf(ScriptLoader loader, String name) {
        if (loader instanceof LoaderChain chain) {
            return chain.loaders().stream()
                    .map(each -> fileOf(each, name))
                    .filter(file -> file != null && Files.exists(file))
                    .findFirst()
                    .orElse(null);
        }
        return loader instanceof FolderLoader files ? files.root().resolve(name) : null;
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
