package io.donguri.cli;

import io.donguri.runtime.FileAccess;
import io.donguri.runtime.SourceLoader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Finds the files that a command names. */
final class ScriptFiles {
    private ScriptFiles() {}

    static Path existing(String name) {
        try {
            Path path = Path.of(name);
            if (Files.notExists(path)) {
                throw new UsageException(name + ": no such file or directory");
            }
            return path;
        } catch (InvalidPathException e) {
            throw new UsageException(name + " is not a valid path: " + e.getReason());
        }
    }

    /** Whether a file starts as compiled bytecode does. A pipe is not looked at, since that would use it up. */
    static boolean isBytecode(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return SourceLoader.isBytecode(in.readNBytes(SourceLoader.LONGEST_MARK));
        } catch (IOException e) {
            throw new UsageException("cannot read " + file + ": " + FileAccess.reason(e));
        }
    }
}
