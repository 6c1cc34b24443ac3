package io.donguri.squirrel.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Squirrel2EngineFactory;
import io.donguri.engine.SquirrelEngineFactory;
import io.donguri.runtime.Profile;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Type;
import io.donguri.squirrel.value.Version;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the script cases cannot show: options, limits, the host's streams, and where the reference crashes. */
class StandardLibraryTest {
    @TempDir
    Path directory;

    /** An exception of the JVM is no script error, so it would pass the script's catch and fail the test. */
    @ParameterizedTest
    @EnumSource
    void noArgumentsBreakABuiltIn(Dialect dialect) throws ScriptException {
        Options options = Options.none().with("limit.size", 1000).with("freeze", "never");
        DonguriEngine engine = (dialect == Dialect.V2 ? new Squirrel2EngineFactory() : new SquirrelEngineFactory())
                .getScriptEngine(options);
        engine.getContext().setWriter(Writer.nullWriter());
        engine.getContext().setErrorWriter(Writer.nullWriter());
        engine.getContext().setReader(Reader.nullReader());
        StandardLibrary library = new StandardLibrary(new Build(Version.newestOf(dialect), Profile.DEFAULT));
        List<Object> methods = new ArrayList<>(List.of("constructor", "match", "search", "capture", "subexpcount"));
        methods.addAll(List.of("readn", "writen", "readblob", "writeblob", "seek", "eos", "swap4"));
        for (Type type : Type.values()) {
            methods.addAll(library.methodsOf(type).slotKeys());
        }
        engine.put("methods", methods.stream().distinct().toList());
        engine.put(
                "globals",
                library.globalNames().stream()
                        .filter(name -> !name.startsWith("set"))
                        .toList());
        Object calls = engine.eval("""
                function samples() {
                    return [null, -1, 'l', 0x7fffffffffffffff, 1e308 * 10, "", "a%", [2, 1], {a = 1}, class {},
                        function(...) { return 1 }, ::abs, ::blob(2), ::blob.instance(), ::regexp("a"), ::stdin,
                        ::newthread(::abs), (function() { yield 1 })()]
                }
                function attempt(f, self) {
                    try { f.call(self) } catch (e) {}
                    foreach (a in ::samples()) {
                        try { f.call(self, a) } catch (e) {}
                        foreach (b in ::seconds) try { f.call(self, a, b) } catch (e) {}
                    }
                    return 1
                }
                ::seconds <- samples()
                local count = 0
                foreach (name in globals) count += typeof this[name] == "function" ? attempt(this[name], {}) : 0
                foreach (name in methods) foreach (self in samples()) {
                    try { count += attempt(self[name], self) } catch (e) {}
                }
                return count
                """);
        assertTrue((Long) calls > 150, calls + " functions were tried");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            file("a", "w")     | file is not allowed: it needs the option allow=files
            dofile("a")        | dofile is not allowed: it needs the option allow=files
            loadfile("a")      | loadfile is not allowed: it needs the option allow=files
            remove("a")        | remove is not allowed: it needs the option allow=files
            rename("a", "b")   | rename is not allowed: it needs the option allow=files
            getenv("PATH")     | getenv is not allowed: it needs the option allow=process
            system("exit")     | system is not allowed: it needs the option allow=process
            writeclosuretofile("a", @() 1) | writeclosuretofile is not available: Donguri has no bytecode
            """)
    void refusalsNameTheirCause(String call, String message) throws ScriptException {
        assertEquals(message, caught(engine(Options.none().with("files.root", directory)), call));
    }

    @ParameterizedTest
    @ValueSource(strings = {"file(p, \"w\")", "dofile(p)", "remove(p)", "rename(p, \"in\")", "rename(\"in\", p)"})
    void pathsCannotLeaveTheRoot(String call) throws Exception {
        Path outside = Files.writeString(directory.resolve("outside"), "return 1");
        Path root = Files.createDirectory(directory.resolve("root"));
        Files.writeString(root.resolve("in"), "");
        DonguriEngine engine = engine(Options.none().with("allow", "files").with("files.root", root));
        engine.put("p", "../outside");
        assertEquals("'../outside' is outside the directory of the option files.root", caught(engine, call));
        assertEquals("return 1", Files.readString(outside));
    }

    @Test
    void whatIsWrittenIsInTheFileWithoutAClose() throws Exception {
        engine(Options.none().with("allow", "files").with("files.root", directory))
                .eval("file(\"a\", \"w\").writen('x', 'b'); file(\"a\", \"a+\").writen('y', 'b')");
        assertEquals("xy", Files.readString(directory.resolve("a")));
    }

    @Test
    void theStandardStreamsAreThoseOfTheContext() throws ScriptException {
        DonguriEngine engine = engine(Options.none());
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        engine.getContext().setReader(new StringReader("どんぐり🌰"));
        engine.getContext().setWriter(out);
        engine.getContext().setErrorWriter(err);
        engine.eval("stderr.writeblob(stdin.readblob(3)); while (!stdin.eos()) stdout.writen(stdin.readn('b'), 'b')");
        assertEquals("ど", err.toString());
        assertEquals("んぐり🌰", out.toString());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void systemRelaysOutputAndObeysTheTimeLimit() throws ScriptException {
        Options options = Options.none().with("allow", "process");
        DonguriEngine engine = engine(options);
        StringWriter out = new StringWriter();
        engine.getContext().setWriter(out);
        assertEquals(3L << 8, engine.eval("print(1); return system(\"echo 2; exit 3\")"));
        assertEquals("12\n", out.toString());
        assertStops(engine(options.with("limit.time", 200)), "system(\"sleep 600\")", "limit.time");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "regexp(\"((((a+)+)+)+b)+c\").search(text)",
                "regexp(@\"\\mab\").search(text)",
                "text.find(text.slice(200000) + \"b\")",
                "local a = array(200000, text + \"b\"); a[1] = text + \"c\"; while (true) a.sort()"
            })
    void slowBuiltInsCanBeStopped(String call) throws ScriptException {
        DonguriEngine engine = engine(Options.none().with("limit.time", 100));
        engine.put("text", "a".repeat(2_000_000));
        assertStops(engine, call, "limit.time");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            array(1 << 40)                                             | limit.size
            blob(1 << 40)                                              | limit.size
            [].resize(1 << 40)                                         | limit.size
            local a = [1]; while (true) a.extend(a)                    | limit.size
            local b = blob(1); while (true) b.writeblob(b)             | limit.size
            local s = "a"; while (true) s = format("%s%s", s, s)       | limit.size
            local s = "\\\\"; while (true) s = escape(s)               | limit.size
            local t = {}; for (local i = 0; ; i++) t.rawset(i, i)      | limit.size
            regexp(repeat("(", 5000))                                  | limit.nesting
            regexp(repeat("a+", 5000)).match(repeat("a", 5000))        | limit.nesting
            """)
    void oversizedRequestsAreCatchableAndNameTheLimit(String call, String limit) throws ScriptException {
        DonguriEngine engine = engine(Options.none().with("limit.size", 100_000));
        engine.eval("function repeat(s, n) { return array(n, s).reduce(@(a, b) a + b) }");
        String message = caught(engine, call);
        assertTrue(message.contains(limit), message);
    }

    @Test
    void aRegexpRepeatsWithoutBound() throws ScriptException {
        DonguriEngine engine = engine(Options.none());
        engine.put("text", "ab".repeat(100_000));
        assertEquals(true, engine.eval("regexp(\"(?:a|b)+\").match(text)"));
    }

    @Test
    void eachRealmHasItsOwnClassesAndRandomSequence() throws ScriptException {
        DonguriEngine first = engine(Options.none());
        first.eval("blob.extra <- @() 1; srand(42)");
        assertEquals(71_876_166L, first.eval("rand()"));
        DonguriEngine second = engine(Options.none());
        assertFalse((Boolean) second.eval("\"extra\" in blob"));
        assertEquals(1_804_289_383L, second.eval("rand()"));
    }

    private static void assertStops(DonguriEngine engine, String call, String limit) {
        ScriptException stop = assertThrows(ScriptException.class, () -> caught(engine, call));
        assertTrue(stop.getMessage().contains(limit), stop.getMessage());
    }

    private static String caught(DonguriEngine engine, String call) throws ScriptException {
        return (String) engine.eval("try { " + call + " } catch (e) { return e } return \"no error\"");
    }

    private static DonguriEngine engine(Options options) {
        return new SquirrelEngineFactory().getScriptEngine(options);
    }
}
