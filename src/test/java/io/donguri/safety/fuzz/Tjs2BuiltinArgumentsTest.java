package io.donguri.safety.fuzz;

import static org.junit.jupiter.api.Assertions.assertNull;

import io.donguri.testing.Lang;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a TJS2 built-in is given, it returns or raises an error that the script can catch. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class Tjs2BuiltinArgumentsTest {
    private static final String SCRIPT = """
            function samples {
                var gone = [1];
                invalidate gone;
                return [void, null, -1, 0x7fffffff, -0x80000000, 0x7fffffffffffffff, NaN, -Infinity, "", "%*.*s(",
                    <% 01 %>, [2, "a"], %[state: "x", left: -1, next: 9999], gone, /(a)?/g, Array, function { return 1; }];
            }
            function attempt(name, values*) {
                try { (RECEIVER)[name](values*); } catch {}
            }
            var names = "NAMES".split(" ");
            for (var n = 0; n < names.count; n++) {
                var name = names[n], all = samples();
                attempt(name);
                for (var i = 0; i < all.count; i++) {
                    attempt(name, all[i]);
                    try { ((RECEIVER)[name] incontextof all[i])(1, 1); } catch {}
                    all = samples();
                    for (var j = 0; j < all.count; j++) attempt(name, all[i], all[j], all[j], all[i]);
                    for (var j = 0; j < all.count; j++) attempt(name, all[i], all[j]);
                }
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "ab a"                     | charAt indexOf substring toUpperCase trim reverse repeat escape replace split
            "%*d %.*s %c %*.*f"        | sprintf
            <% 01 02 03 %>             | unpack
            [3, "a", void, 1.5]        | Array split join sort reverse assign assignStruct erase remove insert find pack
            Dictionary                 | Dictionary assign assignStruct clear
            new RegExp("(a)?", "g")    | RegExp compile _compile test match exec replace split
            new Date()                 | Date setYear setMonth setDate setHours setMinutes setSeconds setTime parse
            new Math.RandomGenerator(1) | RandomGenerator randomize random serialize
            Math                       | abs ceil floor round pow max min atan2
            new Exception()            | Exception
            Scripts                    | exec eval setCallMissing getClassNames
            Storages                   | extractStoragePath extractStorageExt chopStorageExt addAutoPath getFullPath
            Java                       | type to from toBoolean
            JSON                       | parse stringify
            """)
    void noInternalExceptionEscapes(String receiver, String names) {
        Probe probe =
                new Probe(Lang.TJS2, Probe.TIGHT.with("limit.steps", "none").with("limit.allocation", "none"));
        assertNull(probe.run(SCRIPT.replace("RECEIVER", receiver).replace("NAMES", names)));
    }
}
