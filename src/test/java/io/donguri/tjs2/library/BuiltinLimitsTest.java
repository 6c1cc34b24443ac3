package io.donguri.tjs2.library;

import static io.donguri.tjs2.library.Engines.assertCaught;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BuiltinLimitsTest {
    /** Each would take hours: among plain letters, among classes, and from many starting points. */
    static String[] endlessSearches() {
        return new String[] {
            "/(a+)+$/.test('a'.repeat(60) + '!')",
            "/(\\w|\\w\\w)+\\d/.test('a'.repeat(90))",
            "/a{1,3000}a{1,3}[bc]/.split('a'.repeat(3000000))"
        };
    }

    @ParameterizedTest
    @MethodSource("endlessSearches")
    void limitsStopASearch(String search) throws ScriptException {
        assertStopped(Options.none().with("limit.time", 100), search, "limit.time");
        assertStopped(Options.none().with("limit.steps", 10_000), search, "limit.steps");
    }

    @ParameterizedTest
    @MethodSource("endlessSearches")
    void anInterruptStopsASearch(String search) throws ScriptException {
        CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(Thread.currentThread()::interrupt);
        assertStopped(Options.none(), search, "interrupted");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'a'.repeat(3000000).indexOf('a'.repeat(1500000) + 'b')",
                "'a'.repeat(3000000).split('bc'.repeat(1000000))",
                "var a = []; a.count = 3000000; a[0] = 'x'.repeat(3000000); for (;;) a.sort('a')"
            })
    void theTimeLimitStopsLongWork(String statements) throws ScriptException {
        assertStopped(Options.none().with("limit.time", 100), statements, "limit.time");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'ab'.repeat(2000000000)",
                "'%2000000000s'.sprintf('x')",
                "'%s%s'.sprintf(text, text)",
                "'\\n'.repeat(9000).escape()",
                "[text, text].join('')",
                "text.replace(/x/g, text)",
                "[].count = 1 << 40",
                "[1].pack('x2000000000C')",
                "['a'].pack('a99999999999')",
                "[text].pack('a*').unpack('B*')",
                "[text].pack('a*').unpack('a8000@0a8000')",
                "[].assignStruct(doubling)",
                "doubling.saveStruct('f')",
                "doubling.saveStruct('f', 'b')"
            })
    void oversizedResultsNameTheLimit(String statements, @TempDir Path folder) throws ScriptException {
        ScriptEngine engine = Engines.with(Engines.filesIn(folder).with("limit.size", 10_000));
        engine.eval(
                "var text = 'x'.repeat(9000), doubling = []; for (var i = 0; i < 99; i++) doubling = [doubling, doubling];");
        assertCaught(engine, statements, "limit.size");
    }

    @Test
    void deepDataAndPatternsAreCatchableErrors() throws ScriptException {
        ScriptEngine engine = Engines.with(Options.none());
        engine.eval("var deep = []; for (var i = 0; i < 100000; i++) deep = [%[next: deep]];");
        assertCaught(engine, "[].assignStruct(deep)", "limit.nesting");
        assertCaught(engine, "new RegExp('('.repeat(50000))", "nested");
        assertCaught(engine, "new RegExp('a'.repeat(200000))", "longer than");
        assertCaught(engine, "new RegExp('[[:alpha:]]'.repeat(9000))", "500 Unicode");
    }

    private static void assertStopped(Options options, String statements, String cause) throws ScriptException {
        ScriptEngine engine = Engines.with(options);
        ScriptException stop =
                assertThrows(ScriptException.class, () -> engine.eval("try { " + statements + "; } catch {}"));
        assertTrue(stop.getMessage().contains(cause), stop.getMessage());
        assertEquals(cause.equals("interrupted"), Thread.interrupted());
        assertEquals("b", engine.eval("/b/.match('abc')[0]"));
    }
}
