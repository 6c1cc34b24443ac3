package io.donguri.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.cli.Outcome;
import io.donguri.testing.DebugClient;
import io.donguri.testing.Garbage;
import io.donguri.testing.Threads;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the built jars in JVMs of their own, outside the project's directory. */
class JarsIT {
    private static final String LIBRARY = System.getProperty("jar.library");
    private static final String ALL = System.getProperty("jar.all");

    private static final String RESULTS = "result squirrel 5050\nresult squirrel2 5050\nresult tjs2 5\n";

    @TempDir
    Path folder;

    @Test
    void theAllJarRunsAScriptInAnyLocale() throws Exception {
        Files.writeString(folder.resolve("a.nut"), "print(\"どんぐり \" + vargv[0]); return 3");
        assertEquals(new Outcome(3, "どんぐり x", ""), java("", "-jar", ALL, "a.nut", "x"));
    }

    @Test
    void theAllJarHasTheDebugAdapterAndKeepsItsOutputForTheProtocol() throws Exception {
        Path script = Files.writeString(
                folder.resolve("a.nut"), "Java.type(\"java.lang.System\").out.println(\"stray\")\nprint(\"開店\")");
        for (List<String> start : List.of(List.of("-jar", ALL), List.of("-p", ALL, "-m", "io.donguri"))) {
            ProcessBuilder builder = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString());
            builder.command().addAll(start);
            builder.command().add("dap");
            Process adapter = builder.start();
            try (DebugClient editor =
                    new DebugClient(adapter.getInputStream(), adapter.getOutputStream(), adapter.getOutputStream())) {
                editor.launch(Map.of("program", script.toString()));
                editor.breakAt(script, 2);
                editor.start();
                editor.stop("breakpoint");
                editor.resume();
                assertEquals(0, DebugClient.await(editor.exitCode));
                assertEquals("開店", editor.output(""));
            }
            assertTrue(new String(adapter.getErrorStream().readAllBytes(), UTF_8).contains("stray"));
            assertEquals(0, adapter.waitFor());
        }
    }

    @Test
    void theLibrarySaysWhatTheDebuggerNeedsAndCoversWithoutIt() throws Exception {
        String path = libraryPath() + File.pathSeparator + probe();
        Outcome outcome = java("", "-Ddonguri.debug=" + DebugClient.freePort(), "-cp", path, Probe.class.getName());
        assertTrue(outcome.err().contains("the option debug needs donguri-all.jar"), outcome.err());
        assertEnginesWork("null", "-Ddonguri.coverage=out.info", "-Ddonguri.profile=out.json", "-cp", path);
    }

    @Test
    void closingTheLastDebuggedEngineFreesTheClassLoader() throws Exception {
        Garbage.assertCollected(debugInALoaderOfItsOwn(), "the class loader");
    }

    private static WeakReference<ClassLoader> debugInALoaderOfItsOwn() throws Exception {
        int port = DebugClient.freePort();
        System.setProperty("donguri.debug", String.valueOf(port));
        System.setProperty("donguri.debug.token", DebugClient.TOKEN);
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {Path.of(ALL).toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            ScriptEngine engine = new ScriptEngineManager(loader).getEngineByName("tjs2");
            try (DebugClient editor = DebugClient.connect(port).attach(Map.of())) {
                Future<String> looking = Threads.start(() -> {
                    editor.stop("breakpoint");
                    String value = editor.evaluate(0, "[1, 2]");
                    editor.resume();
                    return value;
                });
                assertEquals(1L, engine.eval("debugger; return 1;"));
                assertEquals("[1, 2]", looking.get());
                ((AutoCloseable) engine).close();
            }
            return new WeakReference<>(loader);
        } finally {
            System.clearProperty("donguri.debug");
            System.clearProperty("donguri.debug.token");
        }
    }

    @Test
    void aPlainRunLoadsNeitherPicocliNorJLine() throws Exception {
        Files.writeString(folder.resolve("a.nut"), "print(1)");
        String loaded = java(
                        "", "-Xlog:class+load", "-jar", ALL, "--sandbox", "a.nut", "--limit-time", "9000", "-e", "1")
                .out();
        assertTrue(loaded.contains("io.donguri.cli.Launch"));
        assertFalse(loaded.contains("shaded.picocli") || loaded.contains("shaded.jline.reader"));
    }

    @Test
    void theAllJarHasAWorkingRepl() throws Exception {
        Outcome outcome = java("[6 *\n7]\n", "-jar", ALL, "repl", "--lang", "tjs2");
        assertEquals(new Outcome(0, outcome.out(), ""), outcome);
        assertTrue(outcome.out().contains("[42]\n"), outcome.out());
    }

    @Test
    void bothJarsWorkBesideOtherVersionsOfAntlrAndAsm() throws Exception {
        List<String> path = new ArrayList<>();
        try (Stream<Path> others = Files.list(Path.of(System.getProperty("jar.others")))) {
            others.forEach(jar -> path.add(jar.toString()));
        }
        assertEquals(2, path.size());
        path.add(probe());
        for (String donguri : List.of(ALL, libraryPath())) {
            assertEnginesWork("null", "-cp", String.join(File.pathSeparator, path) + File.pathSeparator + donguri);
        }
    }

    @Test
    void theLibraryJarStaysSmall() throws IOException {
        assertTrue(Files.size(Path.of(LIBRARY)) < 3_500_000, Files.size(Path.of(LIBRARY)) + " bytes");
    }

    @Test
    void theLibrarysPomBringsNeitherAntlrNorAsm() throws IOException {
        String pom = Files.readString(Path.of("dependency-reduced-pom.xml"));
        String dependencies = pom.substring(pom.lastIndexOf("<dependencies>"));
        assertTrue(dependencies.contains("<artifactId>joni<"));
        assertFalse(
                dependencies.matches(
                        "(?s).*<dependency>\\s*<groupId>[^<]*</groupId>\\s*<artifactId>(antlr4-runtime|asm|asm-tree|jackson-core)<.*"));
    }

    @Test
    void eitherJarLinksIntoARuntimeImage() throws Exception {
        for (String donguri : List.of(ALL, libraryPath())) {
            Path image = Files.createTempDirectory(folder, "image").resolve("runtime");
            assertEquals(
                    new Outcome(0, "", ""),
                    tool(
                            Path.of(System.getProperty("java.home")),
                            "jlink",
                            "",
                            "-p",
                            donguri,
                            "--add-modules",
                            "io.donguri",
                            "--output",
                            image.toString()));
            assertEquals(
                    new Outcome(0, RESULTS + "module io.donguri\n", ""),
                    tool(image, "java", "", "-Ddonguri.freeze=always", "-cp", probe(), Probe.class.getName()));
            Outcome metered = tool(
                    image, "java", "", "-Ddonguri.limit.allocation=1000000000", "-cp", probe(), Probe.class.getName());
            assertTrue(metered.err().contains("limit.allocation needs the module jdk.management"), metered.err());
        }
    }

    @Test
    void theAllJarsModuleHasTheCommandLine() throws Exception {
        Outcome outcome = java(
                "/\\w+/.test('a') + 41\n",
                "-p",
                ALL,
                "--enable-native-access=io.donguri",
                "-m",
                "io.donguri",
                "repl",
                "--lang",
                "tjs2");
        assertTrue(outcome.out().contains("42\n"), outcome.toString());
    }

    @Test
    void aModuleCompilesAgainstEitherJar() throws Exception {
        Path descriptor = Files.writeString(folder.resolve("module-info.java"), "module shop { requires io.donguri; }");
        Path source = Files.writeString(
                folder.resolve("Shop.java"),
                "package shop; class Shop { Object options = io.donguri.api.Options.none(); javax.script.ScriptEngine engine; }");
        for (String donguri : List.of(ALL, libraryPath())) {
            assertEquals(
                    new Outcome(0, "", ""),
                    tool(
                            Path.of(System.getProperty("java.home")),
                            "javac",
                            "",
                            "-p",
                            donguri,
                            "-d",
                            "classes",
                            descriptor.toString(),
                            source.toString()));
        }
    }

    @Test
    void theLibraryWorksOnTheClassPathWithoutPicocliAndJLine() throws Exception {
        assertEnginesWork("null", "-cp", libraryPath() + File.pathSeparator + probe());
    }

    @Test
    void bothJarsWorkOnTheModulePath() throws Exception {
        assertEnginesWork("io.donguri", "-p", libraryPath(), "-cp", probe());
        assertEnginesWork("io.donguri", "-p", ALL, "-cp", probe());
    }

    @Test
    void theAllJarKeepsToItsOwnPackage() throws IOException {
        assertEquals(
                List.of(
                        "META-INF/LICENSE",
                        "META-INF/LICENSE-APACHE-2.0.txt",
                        "META-INF/MANIFEST.MF",
                        "META-INF/THIRD-PARTY.txt",
                        "META-INF/services/io.donguri.shaded.jline.terminal.spi.TerminalProvider",
                        "META-INF/services/javax.script.ScriptEngineFactory",
                        "module-info.class"),
                filesIn(ALL).stream()
                        .filter(name -> !name.startsWith("io/donguri/") && !name.startsWith("org/jline/nativ/"))
                        .toList());
    }

    @Test
    void theAllJarNamesTheLicenceOfEachLibrary() throws IOException {
        String notices = Files.readString(Path.of("src/main/shaded/THIRD-PARTY.txt"));
        filesIn(ALL).stream()
                .filter(name -> name.startsWith("io/donguri/shaded/"))
                .map(name -> name.split("/", -1)[3])
                .distinct()
                .forEach(library -> assertTrue(notices.matches("(?s).*[:.]" + library + ".*"), library));
    }

    @Test
    void theJavadocShowsOnlyWhatIsExported() throws IOException {
        List<String> pages = filesIn(LIBRARY.replace(".jar", "-javadoc.jar"));
        assertTrue(pages.stream().anyMatch(page -> page.endsWith("api/Options.html")));
        assertFalse(pages.stream().anyMatch(page -> page.contains("/runtime/") || page.contains("/syntax/")));
        assertTrue(filesIn(LIBRARY.replace(".jar", "-sources.jar")).contains("io/donguri/api/Options.java"));
    }

    private void assertEnginesWork(String module, String... paths) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(paths));
        arguments.addAll(
                List.of("-Ddonguri.freeze=always", "-Xlog:class+load:file=classes.log", Probe.class.getName()));
        Outcome outcome = java("", arguments.toArray(String[]::new));
        String expected = RESULTS + "module " + module + "\n";
        assertEquals(new Outcome(0, expected, ""), outcome);
        // Where freezing fails, the plain tree runs and gives the same results.
        assertTrue(
                Files.readAllLines(folder.resolve("classes.log")).stream()
                        .anyMatch(line -> line.matches(".* io\\.donguri\\.\\S*Frozen[^$]*/0x.*")),
                "nothing was frozen");
    }

    private static String probe() throws Exception {
        return Path.of(Probe.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
    }

    /** The library and the dependencies that a user's build would bring. */
    private static String libraryPath() {
        List<String> path = new ArrayList<>(List.of(LIBRARY));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (new File(entry).getName().matches("(joni|jcodings|jspecify)-[0-9.]+jar")) {
                path.add(entry);
            }
        }
        return String.join(File.pathSeparator, path);
    }

    private static List<String> filesIn(String jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .sorted()
                    .toList();
        }
    }

    private Outcome java(String input, String... arguments) throws IOException, InterruptedException {
        return tool(Path.of(System.getProperty("java.home")), "java", input, arguments);
    }

    private Outcome tool(Path javaHome, String name, String input, String... arguments)
            throws IOException, InterruptedException {
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder(
                        javaHome.resolve("bin").resolve(name).toString())
                .directory(folder.toFile())
                .redirectInput(
                        Files.writeString(folder.resolve("in.txt"), input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.start();
        try {
            assertTrue(process.waitFor(2, TimeUnit.MINUTES), "the JVM did not end");
        } finally {
            process.destroyForcibly();
        }
        return new Outcome(
                process.exitValue(), Files.readString(out, UTF_8).replace("\r\n", "\n"), Files.readString(err, UTF_8));
    }
}
