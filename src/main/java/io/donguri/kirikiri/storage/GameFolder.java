package io.donguri.kirikiri.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Where a game lies.
 *
 * @param folder that of Kirikiri's program, which is the most that the game may read
 * @param project the folder or archive that has {@code startup.tjs}
 */
public record GameFolder(Path folder, Path project) {
    private static final List<String> PROJECT_FOLDERS = List.of("content-data", "data");

    /**
     * Takes a project folder, a game's folder or an archive.
     *
     * @throws IOException if it is none of those
     */
    public static GameFolder at(Path given) throws IOException {
        Path path = given.toRealPath();
        Path parent = Objects.requireNonNullElse(path.getParent(), path);
        Disk disk = new Disk(parent);
        if (!Files.isDirectory(path)) {
            return new GameFolder(parent, path);
        } else if (Files.isRegularFile(disk.below(path, "startup.tjs"))) {
            // Any other folder's parent may be a home folder. But KAG's own samples share the system beside them.
            boolean isInGame = PROJECT_FOLDERS.contains(FullNames.folded(String.valueOf(path.getFileName())))
                    || Files.isRegularFile(disk.below(parent, "template/system/initialize.tjs"));
            return new GameFolder(isInGame ? parent : path, path);
        }
        Stream<Path> programs = disk.namesIn(path).keySet().stream()
                .filter(name -> name.endsWith(".exe"))
                .map(name -> disk.below(path, name))
                .filter(program -> Xp3Archive.isIn(program, () -> {}));
        Stream<Path> first = Stream.of("content-data", "data.xp3", "data.exe").map(name -> disk.below(path, name));
        return Stream.concat(Stream.concat(first, programs), Stream.of(disk.below(path, "data")))
                .filter(Files::exists)
                .findFirst()
                .map(project -> new GameFolder(path, project))
                .orElseThrow(() -> new IOException("it has no startup.tjs, data.xp3 or data folder"));
    }
}
