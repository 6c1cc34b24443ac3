package io.donguri.runtime.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.Options;
import io.donguri.testing.EachEngine;
import java.util.List;
import java.util.Random;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** A string that a loop appends to acts as any other, and looking at it between two appends does not copy it. */
class RopeTest extends EachEngine {
    private static final int PASSES = 20_000;

    /** Copying the string on each pass would take 800 MB. */
    private static final Options THRIFTY = Options.none().with("limit.allocation", 100_000_000);

    private List<String> looks() {
        return either(
                List.of(
                        "s != \"\"",
                        "s != t",
                        "s == s.len() || true",
                        "s > \"a\"",
                        "s < \"z\"",
                        "s[s.len() - 1] == 'm'",
                        "s[-4] == 'i'",
                        "s.slice(-4) == \"item\"",
                        "s.find(\"te\") == 1",
                        "s.find(\"m\", s.len() - 2) == s.len() - 1"),
                List.of(
                        "s != ''",
                        "s !== t",
                        "s != void",
                        "s != 5",
                        "s > 'a'",
                        "s < 'z'",
                        "!s",
                        "s.charAt(s.length - 1) == 'm'",
                        "s.substr(s.length - 4) == 'item'",
                        "s['substring'](0, 2) == 'it'",
                        "s.indexOf('te') == 1",
                        "+s == 0",
                        "#s == #'i'",
                        "s[s.length - 1] == 'm'",
                        "#s[s.length - 4] == #'i'"));
    }

    @Test
    void lookingBetweenAppendsCopiesNothing() throws ScriptException {
        for (String look : looks()) {
            String script = local("s", "\"item\"") + local("t", "\"item\" + 1") + local("n", "0")
                    + repeat(PASSES, "if (" + look + ") n++; s += \"item\";") + "return n;";
            assertEquals((long) PASSES, lang.newEngine(THRIFTY).eval(script), look);
        }
    }

    @Test
    void aSearchFindsWhatLiesAcrossTwoStretches() throws Exception {
        engine.eval(fn("search", "a, b, from", "(a + b)." + either("find", "indexOf") + "(\"語b語\", from)"));
        for (int at = 1; at < 600; at++) {
            String text = "語".repeat(at) + "b" + "語".repeat(700 - at);
            assertEquals(at - 1L, engine.invokeFunction("search", text, "x", at / 3));
        }
    }

    @Test
    void ropesCompareAndReadAsTheirTextDoes() throws Exception {
        Random random = new Random(3);
        String base = "語a".repeat(400);
        engine.eval(fn("rope", "a, b", "a + b")
                + fn("order", "a, b, c, d", "rope(a, b) < rope(c, d) ? -1 : rope(a, b) == rope(c, d) ? 0 : 1")
                + fn("at", "a, b, i", either("", "#") + "rope(a, b)[i]"));
        for (int i = 0; i < 500; i++) {
            String left = base.substring(0, 200 + random.nextInt(3) * 250);
            StringBuilder right = new StringBuilder(base.substring(0, 200 + random.nextInt(3) * 250));
            if (random.nextBoolean()) {
                right.setCharAt(random.nextInt(right.length()), 'b');
            }
            assertEquals(
                    (long) Integer.signum((left + "x").compareTo(right + "x")),
                    engine.invokeFunction("order", left, "x", right.toString(), "x"));
            int index = random.nextInt(right.length());
            assertEquals((long) right.charAt(index), engine.invokeFunction("at", right.toString(), "x", index));
        }
    }
}
