package io.donguri.interop.modules;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Permission;
import io.donguri.runtime.Program;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Settings;
import io.donguri.runtime.Source;
import java.nio.charset.Charset;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A script that a built-in such as {@code dofile} has found in the engine's loader. */
public final class LoadedFile {
    public final String name;
    public final byte[] bytes;

    private final ModuleRoot root;

    private LoadedFile(ModuleRoot root, String name, byte[] bytes) {
        this.root = root;
        this.name = name;
        this.bytes = bytes;
    }

    /** Null if the built-in is to try the disk: there is no loader, or it lacks the name and files are allowed. */
    public static @Nullable LoadedFile find(Frame frame, String written) {
        Settings settings = frame.realm().settings;
        ModuleRoot.Asker asker = settings.loader() instanceof BesideScripts ? null : ModuleRoot.of(frame);
        if (asker == null) {
            return null;
        }
        String name = ModuleNames.resolve(written, asker.name());
        byte[] bytes = name == null ? null : asker.root().read(frame, name);
        if (name != null && bytes != null) {
            return new LoadedFile(asker.root(), name, bytes);
        } else if (settings.allowed().contains(Permission.FILES)) {
            return null;
        }
        throw name == null
                ? Modules.outside(frame, written)
                : Modules.error(frame, "there is no script '" + name + "' among the modules");
    }

    /**
     * Compiles it, unless an engine like this one has.
     *
     * @param purpose tells apart the ways in which the language compiles one text
     */
    public Program compile(Frame frame, Source decoded, String purpose, Function<Source, Program> compiler) {
        Source source = root.placed(decoded, name);
        try {
            return root.shelf().compile(Shelf.keyOf(frame, name, purpose), source, () -> compiler.apply(source));
        } catch (ScriptError error) {
            throw error.inModule();
        }
    }

    public Charset encoding(Frame frame) {
        return root.encodingOf(frame, name);
    }
}
