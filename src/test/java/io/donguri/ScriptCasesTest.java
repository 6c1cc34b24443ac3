package io.donguri;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.Coverage;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.DonguriEngineFactory;
import io.donguri.engine.Profiler;
import io.donguri.runtime.FreezeMode;
import io.donguri.tools.debug.Debugger;
import io.donguri.tools.debug.LaunchedBy;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.script.ScriptEngineManager;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs each {@code src/test/scripts/<engine>/<topic>/<name>.nut|tjs}, frozen and not. It must print exactly
 * {@code <name>.out}. Each opening line {@code // option: name=value} sets an option. {@code -Dcases=text} runs only the cases
 * whose path contains the text.
 */
class ScriptCasesTest {
    private static final Path CASES = Path.of("src", "test", "scripts");
    private static final Pattern OPTION = Pattern.compile("// option: ([\\w.]+)=(\\S+)\\s*");

    private static final String WATCHED = "freeze=eager=watched";

    private static final String WEIGHED = "freeze=always=weighed";

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> cases() throws IOException {
        String filter = System.getProperty("cases", "");
        List<Path> scripts;
        try (Stream<Path> files = Files.walk(CASES)) {
            scripts = files.filter(file ->
                            file.toString().endsWith(".nut") || file.toString().endsWith(".tjs"))
                    .filter(file -> nameOf(file).contains(filter))
                    .sorted()
                    .toList();
        }
        assertFalse(scripts.isEmpty(), "no case matches '" + filter + "'");
        return scripts.stream()
                .flatMap(script -> variants(script)
                        .map(variant -> dynamicTest(nameOf(script) + " " + variant, () -> check(script, variant))));
    }

    /** No script may be able to tell that tools watch it, and no TJS2 script that {@code booleans=java} is set. */
    private static Stream<String> variants(Path script) {
        return nameOf(script).startsWith("tjs2/")
                ? Stream.of("freeze=never", "freeze=always", "freeze=eager", WATCHED, WEIGHED, "booleans=java")
                : Stream.of("freeze=never", "freeze=always", "freeze=eager", WATCHED, WEIGHED);
    }

    private void check(Path script, String variant) throws IOException {
        String[] setting = variant.split("=", -1);
        Options options = Options.none()
                .with("allow", "files,process")
                .with("files.root", Files.createTempDirectory(scratch, "case"))
                .with(setting[0], setting[1].equals("eager") ? FreezeMode.EAGER : setting[1])
                .with("limit.time", 60_000);
        if (variant.equals(WEIGHED)) {
            options = options.with("limit.memory", 50_000_000);
        } else if (variant.equals(WATCHED)) {
            options = options.with("coverage", new Coverage())
                    .with("profile", new Profiler())
                    .with("debug", new LaunchedBy(new Debugger(false), scratch));
        }
        Matcher option = OPTION.matcher(Files.readString(script, StandardCharsets.ISO_8859_1));
        while (option.lookingAt()) {
            options = options.with(option.group(1), option.group(2));
            option.region(option.end(), option.regionEnd());
        }
        StringWriter out = new StringWriter();
        try (DonguriEngine engine = factoryFor(script).getScriptEngine(options)) {
            engine.getContext().setWriter(out);
            engine.getContext().setErrorWriter(new StringWriter());
            engine.getContext().setReader(Reader.nullReader());
            engine.evalFile(script);
        } catch (DonguriException e) {
            throw new AssertionError(nameOf(script) + ": " + e.getMessage(), e);
        }
        String file = script.getFileName().toString();
        Path expected = script.resolveSibling(file.substring(0, file.lastIndexOf('.')) + ".out");
        assertSameLines(Files.readString(expected), out.toString(), nameOf(script));
    }

    /** Reports the first line that differs, which is easier to read than two whole outputs. */
    private static void assertSameLines(String expected, String actual, String name) {
        String[] want = expected.split("\n", -1);
        String[] got = actual.split("\n", -1);
        for (int i = 0; i < Math.max(want.length, got.length); i++) {
            assertEquals(
                    i < want.length ? want[i] : null,
                    i < got.length ? got[i] : null,
                    name + ", output line " + (i + 1));
        }
    }

    private static DonguriEngineFactory factoryFor(Path script) {
        String engineName = CASES.relativize(script).getName(0).toString();
        return (DonguriEngineFactory)
                new ScriptEngineManager().getEngineByName(engineName).getFactory();
    }

    private static String nameOf(Path script) {
        return CASES.relativize(script).toString().replace('\\', '/');
    }
}
