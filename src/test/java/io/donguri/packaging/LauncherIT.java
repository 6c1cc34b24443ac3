package io.donguri.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.cli.Outcome;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code bin/donguri} from the built zip, for a user who has never run it. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    private static final Path ZIP = Path.of(System.getProperty("zip"));
    private static final String TOP = ZIP.getFileName().toString().replace(".zip", "");
    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
    private static final Outcome ANSWER = new Outcome(0, "42", "");

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();
    private Path launcher;
    private Path jar;
    private Path cache;
    private int runs;

    @BeforeEach
    void install() throws IOException {
        launcher = folder.resolve("tools/bin/donguri");
        jar = folder.resolve("tools/lib/donguri-all.jar");
        try (FileSystem zip = FileSystems.newFileSystem(ZIP, Map.of("enablePosixFileAttributes", true))) {
            for (Path file : List.of(launcher, jar)) {
                Path entry = zip.getPath(
                        TOP, folder.resolve("tools").relativize(file).toString());
                Files.createDirectories(file.getParent());
                Files.copy(entry, file);
                Files.setPosixFilePermissions(file, Files.getPosixFilePermissions(entry));
            }
        }
        Path home = Files.createDirectory(folder.resolve("my home"));
        cache = home.resolve(".cache/donguri");
        environment.put("HOME", home.toString());
        environment.put("PATH", JAVA_HOME.resolve("bin") + ":" + System.getenv("PATH"));
        environment.put("LC_ALL", "C.UTF-8");
    }

    /** A maker outlives its command. Its arguments name the test's folder. */
    @AfterEach
    void awaitMakers() throws Exception {
        Instant deadline = Instant.now().plusSeconds(300);
        while (ProcessHandle.allProcesses()
                .anyMatch(process -> process.info().commandLine().orElse("").contains(folder.toString()))) {
            assertTrue(Instant.now().isBefore(deadline), "a maker did not end");
            Thread.sleep(50);
        }
    }

    @Test
    void theZipHasBothLaunchersWithTheirSystemsLineEnds() throws IOException {
        assertTrue(Files.isExecutable(launcher));
        assertFalse(Files.readString(launcher).contains("\r"));
        try (ZipFile zip = new ZipFile(ZIP.toFile());
                FileSystem files = FileSystems.newFileSystem(ZIP)) {
            assertEquals(
                    Stream.of("LICENSE", "THIRD-PARTY.txt", "bin/donguri", "bin/donguri.cmd", "lib/donguri-all.jar")
                            .map(name -> TOP + "/" + name)
                            .toList(),
                    zip.stream()
                            .filter(entry -> !entry.isDirectory())
                            .map(entry -> entry.getName())
                            .sorted()
                            .toList());
            String batch = Files.readString(files.getPath(TOP, "bin/donguri.cmd"));
            assertEquals(batch.replaceAll("\r?\n", "\r\n"), batch);
        }
    }

    @Test
    void firstRunsAtOnceMakeOneArchiveWhichLaterRunsUseAndLeaveAlone() throws Exception {
        List<Started> first = List.of(start(answering()), start(answering()), start(answering()));
        for (Started run : first) {
            assertEquals(ANSWER, run.outcome());
        }
        Path archive = theArchive();
        FileTime made = Files.getLastModifiedTime(archive);
        assertStartsFromArchive();
        assertPassesEverythingOn();
        assertEquals(made, Files.getLastModifiedTime(theArchive()));
    }

    @Test
    void argumentsStreamsAndTheExitCodePassWithoutAnArchive() throws Exception {
        environment.remove("HOME");
        assertPassesEverythingOn();
    }

    @Test
    void aDamagedArchiveIsNotUsedAndIsMadeAgain() throws Exception {
        assertEquals(ANSWER, answer());
        Path archive = theArchive();
        byte[] sound = Files.readAllBytes(archive);
        byte[] holed = sound.clone();
        Arrays.fill(holed, sound.length / 8, sound.length / 2, (byte) 0x55);
        byte[] badHeader = sound.clone();
        Arrays.fill(badHeader, 64, 600, (byte) 0x55);

        Path work = Files.createDirectory(Path.of(archive + ".work"));
        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(sound, sound.length / 2), badHeader, holed)) {
            Files.write(archive, damaged);
            assertEquals(ANSWER, answer());
        }
        awaitMakers();
        assertTrue(Arrays.equals(holed, Files.readAllBytes(archive)), "two makers were at work");

        // What a maker that was killed leaves behind.
        Files.writeString(work.resolve("classes.jsa"), "half");
        Files.setLastModifiedTime(work, FileTime.from(Instant.now().minus(Duration.ofMinutes(11))));
        assertEquals(ANSWER, answer());
        assertEquals(archive, theArchive());
        assertStartsFromArchive();
    }

    @Test
    void aChangedJarGetsANewArchiveAndOnlyTheNewestAreKept() throws Exception {
        assertEquals(ANSWER, answer());
        Path old = theArchive();
        for (int age = 1; age <= 4; age++) {
            Path other = Files.createFile(cache.resolve("aged" + age + ".jsa"));
            Files.setLastModifiedTime(other, FileTime.from(Instant.now().minus(Duration.ofDays(age))));
        }
        // The JVM would take a jar of the same size and time for the same jar.
        Path twin = Files.copy(jar, folder.resolve("twin.jar"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.move(twin, jar, StandardCopyOption.REPLACE_EXISTING);
        assertFalse(startsFromArchive());
        List<Path> kept = cached();
        assertEquals(4, kept.size(), kept.toString());
        assertTrue(kept.containsAll(List.of(old, cache.resolve("aged1.jsa"), cache.resolve("aged2.jsa"))));
        assertStartsFromArchive();
    }

    @Test
    void eachJavaHasItsOwnArchiveAndOneFromAnotherReleaseIsReplaced() throws Exception {
        environment.put("XDG_CACHE_HOME", folder.resolve("other cache").toString());
        cache = folder.resolve("other cache/donguri");
        assertEquals(ANSWER, answer());
        Path first = theArchive();

        // A version manager's shim stays as it is when the JDK behind it changes.
        Path shim = Files.createDirectories(folder.resolve("my jdk/bin")).resolve("java");
        Files.writeString(shim, "#!/bin/sh\necho >>used\nexec '" + JAVA_HOME + "/bin/java' \"$@\"\n");
        Files.setPosixFilePermissions(shim, PosixFilePermissions.fromString("rwx------"));
        environment.put("JAVA_HOME", folder.resolve("my jdk").toString());
        assertFalse(startsFromArchive());
        assertTrue(Files.exists(folder.resolve("used")));
        Path second =
                cached().stream().filter(file -> !file.equals(first)).findAny().orElseThrow();

        byte[] bytes = Files.readAllBytes(second);
        bytes[8]--; // The version of the archive's format.
        Files.write(second, bytes);
        assertFalse(startsFromArchive());
        assertEquals(2, cached().size());
        assertStartsFromArchive();
    }

    @Test
    void japaneseAndSpacesMayBeInEveryPath() throws Exception {
        // The shell makes the names, since this JVM's locale may have no way to.
        Files.writeString(folder.resolve("run.sh"), """
                [ -d '道具 箱' ] || { mkdir 家; mv tools '道具 箱'; echo 'print(vargv[0])' > 台本.nut; }
                HOME=$PWD/家 JAVA_OPTS=-Xlog:class+load:file=classes.log exec '道具 箱'/bin/donguri 台本.nut どんぐり
                """);
        try {
            for (int run = 0; run < 2; run++) {
                assertEquals(new Outcome(0, "どんぐり", ""), run("sh", "run.sh"));
                awaitMakers();
            }
            // JDK 17 archives only its own classes when the jar's path needs escapes in a URL.
            assertTrue(loadedFromArchive("javax.script.ScriptEngine"));
        } finally {
            Files.writeString(folder.resolve("clean.sh"), "rm -rf '道具 箱' 家 台本.nut");
            run("sh", "clean.sh");
        }
    }

    @Test
    void itWorksWhereNoArchiveCanBeKept() throws Exception {
        Path file = Files.createFile(folder.resolve("file"));
        Path colon = Files.createDirectory(folder.resolve("a:b"));
        for (String home : List.of("", ".", folder + "/missing", file.toString(), colon.toString())) {
            environment.put("HOME", home);
            assertEquals(ANSWER, answer(), home);
        }
        environment.remove("HOME");
        for (String cacheHome : List.of("", "relative", file + "/below")) {
            environment.put("XDG_CACHE_HOME", cacheHome);
            assertEquals(ANSWER, answer(), cacheHome);
        }
        awaitMakers();
        for (String name : List.of("missing", "relative", ".cache", "a:b/.cache")) {
            assertFalse(Files.exists(folder.resolve(name)), name);
        }
    }

    @Test
    void itWorksWithAReadOnlyCache() throws Exception {
        Files.createDirectories(cache);
        Files.setPosixFilePermissions(cache, PosixFilePermissions.fromString("r-x------"));
        assumeTrue(!Files.isWritable(cache), "root can write anywhere");
        assertEquals(ANSWER, answer());
        assertEquals(List.of(), cached());
    }

    @Test
    void anotherUsersCacheIsLeftAlone() throws Exception {
        Files.createDirectories(cache);
        assumeTrue(run("chown", "12345", cache.toString()).code() == 0, "only root can give a folder away");
        assertEquals(ANSWER, answer());
        assertEquals(List.of(), cached());
    }

    @Test
    void itFindsItsJarThroughLinksAndRelativeNames() throws Exception {
        environment.remove("HOME");
        environment.put("CDPATH", folder.toString());
        Path links = Files.createDirectory(folder.resolve("my links"));
        Files.createSymbolicLink(links.resolve("first"), Path.of("../tools/bin/donguri"));
        Files.createSymbolicLink(links.resolve("second"), links.resolve("first"));
        Files.createSymbolicLink(folder.resolve("bin"), launcher.getParent());
        for (String command : List.of(
                "'my links/second'", "PATH=\"$PWD/my links:$PATH\"; first", "bin/donguri", "cd ./bin; sh donguri")) {
            assertEquals(ANSWER, run("sh", "-c", command + " -e 'print(42)'"), command);
        }
    }

    @Test
    void javaOptsReachTheCommandButNotTheMaker() throws Exception {
        Files.createFile(folder.resolve("-Dstar=expanded"));
        environment.put("JAVA_OPTS", " -Ddonguri.integers=32  -Dstar=* -Ddonguri.limit.steps=9 ");
        assertEquals(
                new Outcome(0, "4*", ""),
                donguri("-e", "print(_intsize_ + Java.type(\"java.lang.System\").getProperty(\"star\"))"));
        theArchive();
        assertStartsFromArchive();

        // The archive does not suit the first two, and must not be made again for that.
        FileTime made = Files.getLastModifiedTime(theArchive());
        for (String options : List.of(
                "-XX:-UseCompressedOops",
                "-XX:ObjectAlignmentInBytes=16",
                "-XX:+UseSerialGC -Xmx64m",
                "--add-opens=java.base/java.lang=ALL-UNNAMED --add-modules=java.sql",
                "-Xshare:off")) {
            environment.put("JAVA_OPTS", options);
            assertEquals(ANSWER, answer(), options);
        }
        awaitMakers();
        assertEquals(made, Files.getLastModifiedTime(cached().get(0)));
    }

    @Test
    void classDataOptionsOfTheUsersOwnTurnTheCacheOff() throws Exception {
        environment.put("JAVA_OPTS", "-Xshare:auto");
        assertEquals(ANSWER, answer());
        assertFalse(Files.exists(cache));
    }

    @Test
    void aMissingJavaIsReported() throws Exception {
        environment.put("JAVA_HOME", "/no such");
        assertEquals(new Outcome(2, "", "donguri: JAVA_HOME is /no such, which has no bin/java\n"), answer());
        environment.remove("JAVA_HOME");
        environment.put("PATH", folder.toString());
        assertEquals(
                new Outcome(2, "", "donguri: cannot find java; install Java 17 or later, or set JAVA_HOME\n"),
                answer());
    }

    /** The JVM must also keep its optimizing compiler and its collector, and be the process that gets signals. */
    private void assertPassesEverythingOn() throws Exception {
        String script = "foreach (word in vargv) print(\"<\" + word + \">\"); error(\"to stderr\"); return 7";
        assertEquals(
                new Outcome(7, "<><a  b><*><$HOME><'\"\\><@run><a\nb><-jar>", "to stderr"),
                start(
                                script,
                                List.of(
                                        launcher.toString(),
                                        "-",
                                        "--",
                                        "",
                                        "a  b",
                                        "*",
                                        "$HOME",
                                        "'\"\\",
                                        "@run",
                                        "a\nb",
                                        "-jar"))
                        .outcome());

        Started run = start(
                List.of(launcher.toString(), "-e", "print(Java.type(\"java.lang.ProcessHandle\").current().pid())"));
        assertEquals(new Outcome(0, String.valueOf(run.process.pid()), ""), run.outcome());

        environment.put("JAVA_OPTS", "-XX:+PrintFlagsFinal");
        List<String> usual = tuning(run(JAVA_HOME + "/bin/java", "-XX:+PrintFlagsFinal", "-version"));
        assertNotEquals(List.of(), usual);
        assertEquals(usual, tuning(answer()));
        environment.remove("JAVA_OPTS");
    }

    private static List<String> tuning(Outcome flags) {
        return flags.out()
                .lines()
                .filter(line -> line.matches(".* (Tiered\\w*|Use\\w+GC|MaxHeapSize) .*"))
                .toList();
    }

    private void assertStartsFromArchive() throws Exception {
        assertTrue(startsFromArchive());
        for (String name : List.of("cli.Main$Command", "squirrel.syntax.SquirrelParser")) {
            assertTrue(loadedFromArchive("io.donguri." + name), name);
        }
    }

    private boolean startsFromArchive() throws Exception {
        environment.put("JAVA_OPTS", "-Xlog:class+load:file=classes.log");
        assertEquals(ANSWER, answer());
        environment.remove("JAVA_OPTS");
        return loadedFromArchive("io.donguri.cli.Main");
    }

    private boolean loadedFromArchive(String name) throws IOException {
        return Files.readString(folder.resolve("classes.log")).contains(" " + name + " source: shared objects file");
    }

    private List<Path> cached() throws Exception {
        awaitMakers();
        try (Stream<Path> files = Files.list(cache)) {
            return files.sorted().toList();
        }
    }

    private Path theArchive() throws Exception {
        List<Path> files = cached();
        assertEquals(1, files.size(), files.toString());
        assertTrue(Files.isRegularFile(files.get(0)), files.toString());
        return files.get(0);
    }

    private List<String> answering() {
        return List.of(launcher.toString(), "-e", "print(6 * 7)");
    }

    private Outcome answer() throws Exception {
        return start(answering()).outcome();
    }

    private Outcome donguri(String... arguments) throws Exception {
        return run(Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private Outcome run(String... command) throws Exception {
        return start(List.of(command)).outcome();
    }

    private Started start(List<String> command) throws IOException {
        return start("", command);
    }

    private Started start(String input, List<String> command) throws IOException {
        Path out = folder.resolve("out" + ++runs);
        Path err = folder.resolve("err" + runs);
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command))
                .directory(folder.toFile())
                .redirectInput(
                        Files.writeString(folder.resolve("in" + runs), input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return new Started(builder.start(), out, err);
    }

    private record Started(Process process, Path out, Path err) {
        Outcome outcome() throws Exception {
            try {
                assertTrue(process.waitFor(2, TimeUnit.MINUTES), "the command did not end");
            } finally {
                process.destroyForcibly();
            }
            return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
        }
    }
}
