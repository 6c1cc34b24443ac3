package io.donguri.cli;

import io.donguri.runtime.FileAccess;
import io.donguri.runtime.SourceLoader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

    /**
     * The scripts below a directory, sorted, without those in hidden directories. What cannot be read is listed too, so
     * that reading it fails and is reported.
     *
     * @param language null for every language
     */
    static List<Path> below(Path root, @Nullable ScriptLanguage language) throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return !directory.equals(root) && isHidden(directory)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String name = file.toString();
                if (!isHidden(file)
                        && (language == null ? ScriptLanguage.ofFile(name) != null : language.accepts(name))) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!isHidden(file) && !(failure instanceof FileSystemLoopException)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        found.sort(null);
        return found;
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

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
