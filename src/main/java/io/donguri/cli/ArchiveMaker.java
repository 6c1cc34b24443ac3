package io.donguri.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process that makes a {@link ClassArchive} of the classes that a {@link Rehearsal} loads. */
record ArchiveMaker(ClassArchive archive) {
    /** Each JDK and each jar has an archive of its own, of over 20 MB. */
    private static final int ARCHIVES_KEPT = 4;

    /** Takes the archive's path. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        new ArchiveMaker(new ClassArchive(Path.of(arguments[0]))).make();
    }

    private void make() throws IOException, InterruptedException {
        Path work = archive.workFolder();
        Path fresh = work.resolve("classes.jsa");
        try {
            // If the archive is sound, it was the user's options that made the JVM refuse it.
            boolean isMade = !isSound(archive.file())
                    && succeeds("-XX:DumpLoadedClassList=classes.txt", Rehearsal.class.getName(), ".")
                    && succeeds(
                            "-Xshare:dump", "-XX:SharedClassListFile=classes.txt", "-XX:SharedArchiveFile=classes.jsa")
                    && isSound(fresh);
            if (!isMade) {
                return;
            }
            // The JVM leaves the file read-only, and Windows would then neither replace nor delete it.
            fresh.toFile().setWritable(true);
            Files.move(fresh, archive.file(), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            empty(work);
        }
        deleteOldArchives();
        Files.delete(work);
    }

    private boolean isSound(Path file) throws IOException, InterruptedException {
        return Files.isRegularFile(file)
                && succeeds("-Xshare:on", "-XX:SharedArchiveFile=" + file, "-XX:+VerifySharedSpaces", "-version");
    }

    private boolean succeeds(String... arguments) throws IOException, InterruptedException {
        Process process = ClassArchive.java(List.of(arguments))
                .directory(archive.workFolder().toFile())
                .start();
        try {
            // All four steps must end before another maker may take the folder over.
            return process.waitFor(ClassArchive.PAUSE.toSeconds() / 5, TimeUnit.SECONDS) && process.exitValue() == 0;
        } finally {
            process.destroyForcibly();
        }
    }

    private void deleteOldArchives() throws IOException {
        List<File> others = filesIn(archive.file().resolveSibling("")).stream()
                .filter(file -> !file.equals(archive.file()) && !file.equals(archive.workFolder()))
                .map(Path::toFile)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .toList();
        others.stream()
                .filter(file -> file.getName().endsWith(".jsa"))
                .skip(ARCHIVES_KEPT - 1)
                .forEach(File::delete);
        for (File other : others) {
            if (other.getName().endsWith(".jsa.work")
                    && System.currentTimeMillis() - other.lastModified() > ClassArchive.PAUSE.toMillis()) {
                empty(other.toPath());
                other.delete();
            }
        }
    }

    private static void empty(Path folder) throws IOException {
        for (Path file : filesIn(folder)) {
            file.toFile().delete();
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
