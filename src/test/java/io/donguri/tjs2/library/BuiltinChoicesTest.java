package io.donguri.tjs2.library;

import static io.donguri.tjs2.library.Engines.assertCaught;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.Options;
import io.donguri.tjs2.library.date.DateParser;
import io.donguri.tjs2.library.date.LocalCalendar;
import io.donguri.tjs2.library.date.LocalCalendar.Field;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the script cases cannot show, since the reference crashes, gives nonsense or has no such thing. */
class BuiltinChoicesTest {
    private final ScriptEngine engine = Engines.with(Options.none());

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            'abc'.indexOf('b', -5) -> 1
            '%.9s|'.sprintf('ab') -> ab|
            <% 61 62 %>.unpack('a*')[0] -> ab
            ['F0'].pack('H*').unpack('H*')[0] -> F0
            [1].pack('x*X9C').length -> 1
            /[\\x41-\\x43]+/.match('xABCD')[0] -> ABC
            /.b/.match($0xd800 + 'b')[0].length -> 2
            var re = /c/; re.test('abc'); return re.index; -> 2
            var re = /b/; re.start = 2; return re.replace('abcd', function(m) { return m[0] + m[0]; }); -> abbcd
            (new Date(1969, 11, 31, 23, 59, 59)).getTime() -> -1000
            var a = [3, 1, 2]; try a.sort(function { throw 0; }); catch {} return a.join(''); -> 312
            var a = [3, 1, 2]; a.sort(function(x, y) { a.clear(); return x < y; }); return a.join(''); -> 123
            var a = []; a.count = 99; a.sort(function { return true; }); return a.count; -> 99
            """)
    void givesASensibleResult(String script, String expected) throws ScriptException {
        assertEquals(expected, String.valueOf(engine.eval(script)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            (new RegExp()).test('a') -> has no pattern
            'a'.replace('a', 'b') -> must be a RegExp
            new RegExp('[b-a]') -> invalid regular expression: empty range
            [].count = -1 -> cannot be -1
            new Date(2000000000) -> not a valid date
            new Date('2011/07/09') -> expected a time of day, found the end
            new Math.RandomGenerator(%[state: '0'.repeat(4992), left: 9, next: 620]) -> outside the state
            ['QUJDQ'].pack('m') -> not Base64
            """)
    void namesTheCause(String statements, String cause) throws ScriptException {
        assertCaught(engine, statements, cause);
    }

    @Test
    void sortingIsStableAtEverySize() throws ScriptException {
        assertEquals(0L, engine.eval("""
                var random = new Math.RandomGenerator(1), misplaced = 0;
                for (var size = 0; size < 100; size++) {
                    var a = [];
                    for (var i = 0; i < size; i++) a.add(random.random32() % 8 * 1000 + i);
                    a.sort(function(x, y) { return x \\ 1000 < y \\ 1000; });
                    for (var i = 1; i < size; i++) if (a[i - 1] >= a[i]) misplaced++;
                }
                return misplaced;
                """));
    }

    @Test
    void assignTakesJavaCollections() throws ScriptException {
        engine.put("list", List.of(1, "two"));
        engine.put("map", Map.of("key", 3));
        assertEquals("1,two,3", engine.eval("""
                var a = [], d = %[];
                a.assign(list);
                (Dictionary.assign incontextof d)(map);
                return a.join(",") + "," + d.key;
                """));
    }

    @Test
    void javaConvertsAndGuardsClasses() throws ScriptException {
        assertEquals(true, engine.eval("Java.toBoolean(1)"));
        assertEquals(2, ((int[]) engine.eval("Java.to([1, 2], 'int[]')"))[1]);
        assertCaught(engine, "Java.type('java.util.UUID')", "allow=classes");
        assertEquals(
                3L, Engines.with(Options.none().with("allow", "classes")).eval("Java.type('java.lang.Math').abs(-3)"));
    }

    @Test
    void fieldsAreStandardTimeAndASetterKeepsDaylightSaving() {
        LocalCalendar newYork = new LocalCalendar(ZoneId.of("America/New_York"));
        long july = newYork.moment(2020, 6, 1, 12, 0, 0);
        assertEquals(Instant.parse("2020-07-01T17:00:00Z").getEpochSecond(), july);
        assertEquals(july, DateParser.parse("2020/7/1 12:00", newYork));
        assertEquals(13, newYork.get(july, Field.HOUR));
        assertEquals(9, newYork.get(newYork.with(july, Field.HOUR, 9), Field.HOUR));
    }
}
