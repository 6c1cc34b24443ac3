package io.donguri.tools;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds scripts on disk. */
public final class ScriptFolders {
    private static final List<String> EXTENSIONS = List.of(".nut", ".nut2", ".tjs");

    private static final int MOST_NEIGHBOURS = 200;

    private ScriptFolders() {}

    /** Whether the name ends as a script's does, in any case of letters. */
    public static boolean isScriptName(String name) {
        return EXTENSIONS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    }

    public static boolean isScenarioName(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".ks");
    }

    /** Whether {@code check} and editors read it. */
    public static boolean isSourceName(String name) {
        return isScriptName(name) || isScenarioName(name);
    }

    /**
     * The folder whose scenarios one of them may jump to: the nearest above it that has a {@code startup.tjs}, or the one
     * above that for KAG's own samples, which share a system. Null if there is none.
     */
    private static @Nullable Path gameAround(Path scenario) {
        Path folder = scenario.toAbsolutePath().normalize().getParent();
        while (folder != null && !Files.isRegularFile(folder.resolve("startup.tjs"))) {
            folder = folder.getParent();
        }
        return folder != null && Files.isDirectory(folder.resolveSibling("template/system"))
                ? folder.getParent()
                : folder;
    }

    /**
     * The files below a directory whose names are wanted, sorted, without those in hidden directories. What cannot be
     * read is listed too, so that reading it fails and is reported.
     */
    public static List<Path> below(Path root, Predicate<String> isWanted) throws IOException {
        return below(root, isWanted, path -> false);
    }

    /** Also leaves out the files and folders below the root that are skipped. */
    public static List<Path> below(Path root, Predicate<String> isWanted, Predicate<Path> isSkipped)
            throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return !directory.equals(root) && (isHidden(directory) || isSkipped.test(directory))
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isHidden(file) && isWanted.test(file.toString()) && !isSkipped.test(file)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!isHidden(file) && !(failure instanceof FileSystemLoopException) && !isSkipped.test(file)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        found.sort(null);
        return found;
    }

    /** What may define the names that a file without a project uses: a scenario's game, or else the files beside it. */
    public static List<Path> around(Path lone) {
        Path game = isScenarioName(lone.toString()) ? gameAround(lone) : null;
        try (Stream<Path> entries = game != null
                ? below(game, ScriptFolders::isSourceName).stream()
                : Files.list(lone.toAbsolutePath().resolveSibling(""))) {
            return entries.filter(file -> !isHidden(file) && isSourceName(file.toString()))
                    .sorted()
                    .limit(game != null ? Long.MAX_VALUE : MOST_NEIGHBOURS)
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    /** The one name of a file however it was reached, or just the absolute form of a path that leads nowhere. */
    public static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException absent) {
            return file.toAbsolutePath().normalize();
        }
    }

    /** A path as a person reads it: from the working directory, if it lies below that. */
    public static String shown(String name) {
        String here = real(Path.of("")) + File.separator;
        return name.startsWith(here) ? name.substring(here.length()) : name;
    }

    /** How many parts two paths have in common at their ends. Either slash divides parts. */
    public static int commonTail(String one, String other) {
        String[] a = one.split("[/\\\\]", -1);
        String[] b = other.split("[/\\\\]", -1);
        int count = 0;
        while (count < Math.min(a.length, b.length) && a[a.length - 1 - count].equals(b[b.length - 1 - count])) {
            count++;
        }
        return count;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
