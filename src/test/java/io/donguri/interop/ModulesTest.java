package io.donguri.interop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeFunction;
import io.donguri.api.Options;
import io.donguri.api.ScriptFunction;
import io.donguri.api.ScriptLoader;
import io.donguri.cli.Outcome;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Loaders;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Lang;
import io.donguri.testing.Threads;
import io.donguri.tree.ScriptCallee;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Logger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.script.Bindings;
import javax.script.CompiledScript;
import javax.script.ScriptContext;
import javax.script.ScriptException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModulesTest extends EachEngine {
    private static final Logger LOGGER = Logger.getLogger("io.donguri");

    @TempDir
    Path folder;

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final AtomicInteger runs = new AtomicInteger();
    private Path root;

    @BeforeEach
    void useFolder() throws IOException {
        root = Files.createDirectory(folder.resolve("規則"));
        engine = tenant();
        LOGGER.setFilter(line -> !warnings.add(line.getMessage()));
    }

    @AfterEach
    void logAgain() {
        LOGGER.setFilter(null);
    }

    private DonguriEngine tenant() {
        return tenant(Options.none().with("modules", root.toString()));
    }

    private DonguriEngine tenant(Options options) {
        DonguriEngine tenant = lang.newEngine(options);
        tenant.put("runs", runs);
        return tenant;
    }

    private String named(String name) {
        return name + "." + lang.extension;
    }

    private Path write(String name, String... lines) throws IOException {
        Path file = root.resolve(named(name));
        Files.createDirectories(file.getParent());
        return Files.writeString(file, lines(lines));
    }

    private static String require(String name) {
        return "require(\"" + name + "\")";
    }

    private String run(String file) {
        return either("dofile", "Scripts.execStorage") + "(" + quoted(file) + ")";
    }

    @Test
    void aModuleRunsOnceForEachSetOfGlobalsAndGivesItsValue() throws Exception {
        write("lib/税", "runs.incrementAndGet();", "return " + table("n", "0") + ";");
        String bump = "++" + require("lib/税") + ".n";
        assertEquals(
                List.of(1L, 2L),
                List.of(engine.eval(bump), engine.eval("++" + require("./lib/../" + named("lib/税")) + ".n")));
        assertEquals(1L, tenant().eval(bump));
        Bindings hosts = bindings("runs", runs);
        assertEquals(List.of(1L, 2L), List.of(engine.eval(bump, hosts), engine.eval(bump, hosts)));
        assertEquals(Set.of("runs"), hosts.keySet());
        assertEquals(3, runs.get());
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "always"})
    void aRelativeNameLeadsFromTheModuleThatHasIt(String freeze) throws Exception {
        write("rate", "return 1;");
        write("a/rate", "return 2;");
        write("a/b/late", "return " + lambda("", require("../rate")) + ";");
        write("a/both", "return " + require("./rate") + " * 10 + " + require("rate") + ";");
        engine = tenant(Options.none().with("modules", root).with("freeze", freeze));
        assertEquals(
                List.of(2L, 21L, 1L),
                engine.eval("[" + require("a/b/late") + "(), " + require("a/both") + ", " + require("./rate") + "]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../secret", "a/../../secret", "..\\\\secret", "/secret", "C:/secret", "", "."})
    void aNameCannotLeaveTheRoot(String name) throws Exception {
        write("../secret", "return 1;");
        assertContains(
                "no name within the modules' root", failureOf(require(name)).reason());
        assertContains("no name within the modules' root", failureOf(run(name)).reason());
    }

    @Test
    void aLinkCannotLeaveTheRootEither() throws Exception {
        Files.createSymbolicLink(root.resolve(named("link")), write("../secret", "return 1;"));
        assertContains("a link leads out", failureOf(require("link")).reason());
    }

    @Test
    void cyclesAndMissingModulesShowTheChain() throws Exception {
        write("a", require("b") + ";");
        write("b", require("a") + ";");
        assertEquals(
                "modules require each other: " + String.join(" -> ", named("a"), named("b"), named("a")),
                failureOf(require("a")).reason());
        write("b", require("absent") + ";");
        assertEquals(
                "there is no module 'absent': " + named("a") + " -> " + named("b") + " -> absent",
                failureOf(require("a")).reason());
        write("absent", "return 1;");
        assertEquals(1L, engine.eval(require("a")));
    }

    @Test
    void aSyntaxErrorHasItsKindAndTheModulesPosition() throws Exception {
        write("lib/bad", "// one", "return 1 +");
        write("top", require("lib/bad") + ";");
        for (String script : List.of(require("top"), run(named("lib/bad")))) {
            DonguriException failure = failureOf(script);
            assertEquals(
                    List.of(DonguriException.Kind.SYNTAX, named("lib/bad"), 2),
                    List.of(failure.kind(), failure.getFileName(), failure.getLineNumber()));
        }
        assertEquals(
                "rule",
                assertThrows(DonguriException.class, () -> engine.compile("(", "rule"))
                        .getFileName());
    }

    @Test
    void aChangeIsPickedUpByAllThatDependsOnIt() throws Exception {
        Path rate = write("rate", "return 8;");
        FileTime old = FileTime.from(Instant.now().minusSeconds(3600));
        Files.setLastModifiedTime(rate, old);
        write("price", "runs.incrementAndGet();", "return 100 + " + require("rate") + ";");
        assertEquals(List.of(108L, 108L), List.of(engine.eval(require("price")), engine.eval(require("price"))));
        Thread.sleep(20);
        Files.setLastModifiedTime(write("rate", "return 9;"), old);
        assertEquals(List.of(109L, 109L), List.of(engine.eval(require("price")), engine.eval(require("price"))));
        assertEquals(2, runs.get());
    }

    @Test
    void oneCallSeesOneVersion() throws Exception {
        write("rate", "return 8;");
        engine.put("edit", (NativeFunction) call -> write("rate", "return 9;").toString());
        assertEquals(
                88L, engine.eval(local("a", require("rate")) + " edit(); return a * 10 + " + require("rate") + ";"));
        assertEquals(9L, engine.eval(require("rate")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"return (", "runs.incrementAndGet(); absent();", "require(\"absent\");", "require(\"rate\");"})
    void aBrokenVersionLeavesTheOldOneWorkingAlsoForNewTenants(String broken) throws Exception {
        write("rate", "return " + table("n", "8") + ";");
        assertEquals(9L, engine.eval("++" + require("rate") + ".n"));
        write("rate", broken);
        assertEquals(10L, engine.eval("++" + require("rate") + ".n"));
        assertEquals(11L, engine.eval("++" + require("rate") + ".n"));
        assertEquals(8L, tenant().eval(require("rate") + ".n"));
        assertEquals(1, warnings.size(), warnings.toString());
        assertTrue(runs.get() <= 2, "a failure is not tried again");

        Files.delete(root.resolve(named("rate")));
        assertEquals(11L, engine.eval(require("rate") + ".n"));
        write("rate", "return " + table("n", "20") + ";");
        assertEquals(20L, engine.eval(require("rate") + ".n"));
    }

    @Test
    void aNewVersionIsTriedAgainWhenWhatItNeedsArrives() throws Exception {
        write("price", "return 1;");
        engine.eval(require("price"));
        write("price", "return " + require("rate") + ";");
        assertEquals(1L, engine.eval(require("price")));
        write("rate", "return (");
        assertEquals(1L, engine.eval(require("price")));
        write("rate", "return 2;");
        assertEquals(2L, engine.eval(require("price")));
    }

    @Test
    void threadsThatShareGlobalsRunAModuleOnce() throws Exception {
        engine.put("pause", (NativeFunction) call -> {
            Thread.sleep(50);
            return null;
        });
        write("slow", "pause();", "return runs.incrementAndGet();");
        Threads.onThreads(2, n -> assertEquals(1L, engine.eval(require("slow"))));
    }

    @Test
    void tenantsShareWhatWasRead() throws Exception {
        ScriptLoader loader = new ScriptLoader() {
            @Override
            public InputStream open(String name) {
                runs.incrementAndGet();
                return new ByteArrayInputStream(("return " + lambda("", "1") + ";").getBytes(UTF_8));
            }

            @Override
            public Object version(String name) {
                return 1;
            }
        };
        Set<Object> codes = new HashSet<>();
        for (int i = 0; i < 5; i++) {
            View function = (View) tenant(Options.none().withLoader(loader)).eval(require("any"));
            codes.add(((ScriptCallee) function.realm().language.inspector().identity(function.target())).routine());
        }
        assertEquals(List.of(1, 1), List.of(runs.get(), codes.size()));
    }

    @Test
    void theBuiltInsThatRunFilesReadThroughTheLoaderButNothingWrites() throws Exception {
        write("lib/a", "return runs.incrementAndGet() + " + require("./b") + ";");
        write("lib/b", "return 10;");
        write("sum", "1 + 2");
        assertEquals(List.of(11L, 12L), List.of(engine.eval(run(named("lib/a"))), engine.eval(run(named("lib/a")))));
        assertEquals(
                either(13L, 3L),
                engine.eval(either("loadfile(\"" + named("lib/a") + "\")()", "Scripts.evalStorage('sum.tjs')")));
        assertContains(
                "allow=files",
                failureOf(either("file(\"x\", \"w\")", "[].save('x')")).reason());
        assertContains("no script 'absent'", failureOf(run("absent")).reason());
    }

    @Test
    void withFilesAllowedTheLoaderStillComesFirst() throws Exception {
        write("a", "return 1;");
        write("../a", "return 2;");
        write("../b", "return 3;");
        engine = tenant(
                Options.none().with("modules", root).with("allow", "files").with("files.root", folder));
        assertEquals(List.of(1L, 3L), List.of(engine.eval(run(named("a"))), engine.eval(run(named("b")))));
    }

    @Test
    void zipsAndTheClassPathAreNamedAsText() throws Exception {
        Path zip = folder.resolve("rules.zip");
        write("cp/b", "return 2;");
        Files.writeString(root.resolve("cp/secret.properties"), "password=1");
        try (URLClassLoader classes = new URLClassLoader(new URL[] {root.toUri().toURL()})) {
            for (long value : List.of(1L, 3L)) {
                try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
                    out.putNextEntry(new ZipEntry(named("税/a")));
                    out.write(("return " + value + " + " + require("b") + ";").getBytes(UTF_8));
                }
                engine = value == 1
                        ? tenant(Options.none().withClassLoader(classes).with("modules", zip + ", classpath:/cp"))
                        : engine;
                assertEquals(value + 2, engine.eval(require("税/a")));
            }
            assertContains(
                    "there is no module",
                    failureOf(require("secret.properties")).reason());
        }
        try (FileSystem inZip = FileSystems.newFileSystem(zip)) {
            assertContains(
                    "there is no module 'b'",
                    assertThrows(
                                    DonguriException.class,
                                    () -> tenant(Options.none().withLoader(Loaders.folder(inZip.getPath("/"))))
                                            .eval(require("税/a")))
                            .reason());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "absent", "pom.xml", "samples,"})
    void aPlaceThatIsNoneIsRefused(String place) {
        assertContains(
                "the option modules",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> tenant(Options.none().with("modules", place)))
                        .getMessage());
    }

    @Test
    void aModuleIsReadAsAnyScriptFileAndWithinTheLimits() throws Exception {
        Files.write(root.resolve(named("old")), "return \"表\";\r\n".getBytes("windows-31j"));
        Files.write(root.resolve(named("marked")), "return \"裏\";".getBytes(StandardCharsets.UTF_16));
        write("long", " ".repeat(200));
        write("loop", "while (true) {}");
        engine = tenant(Options.none()
                .with("modules", root)
                .with("encoding", "windows-31j")
                .with("limit.size", 100)
                .with("limit.steps", 1000));
        assertEquals("表裏", engine.eval(require("old") + " + " + require("marked")));
        assertEquals(Optional.of("limit.size"), failureOf(require("long")).limit());
        assertEquals(Optional.of("limit.steps"), failureOf(require("loop")).limit());
    }

    @Test
    void anEnginesCodeInOtherGlobalsGetsNeitherOnesModules() throws Exception {
        write("a", "return 1;");
        CompiledScript script = engine.compile(require("a"));
        assertEquals(1L, script.eval(tenant().getContext()));
        assertContains(
                "needs a loader",
                assertThrows(
                                ScriptException.class,
                                () -> script.eval(lang.newEngine().getContext()))
                        .getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"require", "JSON"})
    void aNewBuiltInHidesNoNameOfAScriptOrAHost(String name) throws Exception {
        String isMissing = either("!(\"" + name + "\" in getroottable())", "typeof global." + name + " == 'undefined'");
        assertEquals(
                5L,
                engine.eval("if (" + isMissing + ") " + either("::" + name + " <- 5", "global." + name + " = 5")
                        + "; return " + name + ";"));

        engine = lang.newEngine();
        engine.getBindings(ScriptContext.GLOBAL_SCOPE).put(name, 6);
        assertEquals(6L, engine.eval(name));

        engine = lang.newEngine();
        assertEquals("same", engine.eval(name + " == " + either("::", "global.") + name + " ? \"same\" : 0"));
        if (lang == Lang.SQUIRREL) {
            assertEquals(7L, engine.eval("getroottable().setdelegate({ " + name + " = 7 }); " + name));
        }
    }

    @Test
    void aGameHasNeither() {
        assumeTrue(lang != Lang.TJS2);
        engine = tenant(Options.none().with("modules", root).with("target", lang == Lang.SQUIRREL ? "tf2" : "openttd"));
        assertEquals("the index 'JSON' does not exist", failureOf("JSON").reason());
        assertEquals(
                "the index 'require' does not exist", failureOf(require("a")).reason());
    }

    @Test
    void onTheCommandLineEachScriptsModulesLieBesideIt() throws Exception {
        write("one/util", "return 1;");
        write("two/util", "return 2;");
        write("two/lib/deep", "return " + require("util") + " + " + require("../util") + ";");
        String say = either("print", "Debug.message");
        String first = write("one/first", say + "(" + require("util") + ");").toString();
        String second =
                write("two/second", say + "(" + require("./lib/deep") + ");").toString();
        assertEquals(
                "142",
                Outcome.of("--sandbox", first, second, "-e", say + "(" + require("util") + ")")
                        .out()
                        .replace("\n", ""));

        write("two/bad", "(");
        assertContains(
                root.resolve("two").resolve(named("bad")) + ":1:",
                Outcome.of(second, "-e", require("bad")).err());
        assertContains(
                "allow=files",
                Outcome.of("--sandbox", second, "-e", run(named("util"))).err());
    }

    @Test
    void anAsynchronousCallSeesOneVersion() throws Exception {
        write("m", "return 1;");
        CompletableFuture<Boolean> waits = new CompletableFuture<>();
        CompletableFuture<Object> gate = new CompletableFuture<>();
        engine.put("wait", (NativeFunction) call -> {
            waits.complete(true);
            return call.await(gate);
        });
        ScriptFunction job = (ScriptFunction)
                engine.eval("return " + lambda("", require("m") + " + wait() + " + require("m")) + ";");
        CompletableFuture<Object> call = job.callAsync().toCompletableFuture();
        waits.get();
        write("m", "return 10;");
        gate.complete(100);
        assertEquals(102L, call.get());
        assertEquals(120L, job.call());
    }

    @Test
    void aModuleThatDidWithoutAnotherRunsAgainWhenThatIsThere() throws Exception {
        write("m", "runs.incrementAndGet();", "try { return " + require("extra") + "; } catch (e) { return 0; }");
        assertEquals(List.of(0L, 0L), List.of(engine.eval(require("m")), engine.eval(require("m"))));
        assertEquals(1, runs.get());
        write("extra", "return " + require("part") + ";");
        assertEquals(List.of(0L, 0L), List.of(engine.eval(require("m")), engine.eval(require("m"))));
        assertEquals(2, runs.get());
        write("part", "return 7;");
        assertEquals(List.of(7L, 7L), List.of(engine.eval(require("m")), engine.eval(require("m"))));
        assertEquals(3, runs.get());
    }
}
