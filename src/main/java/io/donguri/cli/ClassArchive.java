package io.donguri.cli;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * The class-data archive that a launcher names. A command that had to go without it starts an {@link ArchiveMaker} as
 * it ends, and does not wait: where the cache never lasts, as in a container, waiting would make every run slow.
 */
record ClassArchive(Path file) {
    /** How long an attempt that failed, was killed or found nothing to mend holds off the next. */
    static final Duration PAUSE = Duration.ofMinutes(10);

    /** Never fails and never prints, since the archive only saves time. */
    static void renewIfUnused() {
        String name = System.getProperty("io.donguri.archive");
        if (name == null || (System.getProperty("java.vm.info", "").contains("sharing") && new File(name).isFile())) {
            return;
        }
        try {
            new ClassArchive(Path.of(name)).startMaker();
        } catch (IOException | InvalidPathException e) {
            // The cache cannot be written, or another command is ahead of this one.
        }
    }

    /** The maker works in this folder. Whoever creates it is the only one to start a maker. */
    Path workFolder() {
        return file.resolveSibling(file.getFileName() + ".work");
    }

    private void startMaker() throws IOException {
        File work = workFolder().toFile();
        Files.createDirectories(file.resolveSibling(""));
        long now = System.currentTimeMillis();
        boolean isMine =
                work.mkdir() || (Math.abs(now - work.lastModified()) > PAUSE.toMillis() && work.setLastModified(now));
        if (isMine) {
            java(List.of(ArchiveMaker.class.getName(), file.toString()))
                    .directory(work.getParentFile())
                    .start();
        }
    }

    /** This JVM's program with this jar. It gets none of the user's options, which may start agents or set limits. */
    static ProcessBuilder java(List<String> arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD);
        builder.command().addAll(arguments);
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }
}
