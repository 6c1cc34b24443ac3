package io.donguri.interop.modules;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Program;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SourceLoader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the newest edition of a module. Reading and compiling are done once for all engines that share the loader. */
record ModuleReader(ModuleRoot root, String name) {
    /** Null if the loader has no such script. */
    @Nullable
    Edition latest(Frame frame) {
        Shelf.Entry entry = root.shelf().find(keyIn(frame));
        Shelf.Entry.Reading known = entry == null ? null : entry.latest;
        Object version = root.version(frame, name);
        if (known != null && version != null && version.equals(known.version())) {
            return known.edition();
        }
        byte[] bytes = root.read(frame, name);
        if (bytes == null) {
            return null;
        }
        boolean isSame = known != null && Arrays.equals(bytes, known.edition().bytes);
        Edition edition = known != null && isSame ? known.edition() : new Edition(bytes, tryToCompile(frame, bytes));
        entry(frame).latest = new Shelf.Entry.Reading(version, edition);
        return edition;
    }

    Shelf.Entry entry(Frame frame) {
        return root.shelf().add(keyIn(frame));
    }

    /** An error belongs to one run, so a text that does not compile is tried again to get one. */
    Program programOf(Frame frame, Edition edition) {
        return edition.program != null ? edition.program : compile(frame, edition.bytes);
    }

    String shown() {
        return root.shown(name);
    }

    private @Nullable Program tryToCompile(Frame frame, byte[] bytes) {
        try {
            return compile(frame, bytes);
        } catch (ScriptError error) {
            if (!error.isCatchable()) {
                throw error;
            }
            return null;
        }
    }

    private Program compile(Frame frame, byte[] bytes) {
        try {
            Source source = SourceLoader.load(shown(), bytes, root.encodingOf(frame, name));
            return frame.realm().language.compile(frame, root.placed(source, name));
        } catch (ScriptError error) {
            throw error.inModule();
        }
    }

    private Shelf.Key keyIn(Frame frame) {
        return Shelf.keyOf(frame, name, root.folder());
    }
}
