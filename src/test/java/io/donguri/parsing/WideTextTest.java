package io.donguri.parsing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicInteger;
import javax.script.Compilable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text beyond ASCII, which {@link TextStream} disguises for the lexers. */
class WideTextTest {
    /** Makes each script differ, or it would come from a cache. */
    private static final AtomicInteger SERIAL = new AtomicInteger();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            squirrel  | say("W");
            squirrel  | say(@"W");
            squirrel  | say(); /* W */ // W
            squirrel2 | say("W"); // W
            tjs2      | say("W"); // W
            tjs2      | say(@"W &x;", /W/);
            """)
    void costsLittleMoreThanAscii(String engine, String line) throws ScriptException {
        allocated(engine, line, "b");
        long ascii = allocated(engine, line, "a");
        for (String letter : new String[] {"あ", "é"}) {
            long wide = allocated(engine, line, letter);
            assertTrue(wide < 2 * ascii, wide + " bytes for " + letter + ", and " + ascii + " for ASCII");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"あ", "\u0100", "\u3000"})
    void isALetterInTjs2(String letter) throws ScriptException {
        assertEquals(3L, engine("tjs2").eval("var _ = 1, W = 2, ifW = 0; _ + W + ifW".replace("W", letter)));
        assertTrue(allocated("tjs2", "W();", letter) < 2 * allocated("tjs2", "W();", "a"));
    }

    @ParameterizedTest
    @CsvSource({"squirrel, あ, 3042", "squirrel, é, 00E9", "tjs2, é, 00E9", "tjs2, \u00ff, 00FF"})
    void isOtherwiseKeptInStringsAndRefusedOutside(String name, String letter, String code) throws ScriptException {
        assertEquals(letter, engine(name).eval('"' + letter + '"'));
        String message = assertThrows(ScriptException.class, () -> engine(name).eval("a" + letter))
                .getMessage();
        assertTrue(message.contains("unexpected character U+" + code), message);
    }

    private static long allocated(String name, String line, String letter) throws ScriptException {
        String script = (line.replace("W", letter.repeat(40)) + "\n").repeat(300) + SERIAL.incrementAndGet();
        Compilable engine = (Compilable) engine(name);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        engine.compile(script);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static ScriptEngine engine(String name) {
        return new ScriptEngineManager().getEngineByName(name);
    }
}
