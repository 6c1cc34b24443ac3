package io.donguri.tjs2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Tjs2EngineFactory;
import java.io.StringWriter;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RandomProgramTest {
    private static final String[] SPLINTERS = {
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        ";",
        ",",
        ":",
        "?",
        ".",
        "...",
        "*",
        "/",
        "&",
        "!",
        "\"",
        "@'",
        "${",
        "/*",
        "<%",
        "@if(",
        "@endif",
        " new ",
        " function ",
        " else ",
        " case ",
        " super ",
        " delete ",
        "(const)",
        "<->",
        " if ",
        "\uffff"
    };

    @Test
    void freezingChangesNothing() throws DonguriException {
        for (int seed = 0; seed < 25; seed++) {
            String program = RandomProgram.of(seed);
            String plain = output(program, Options.none().with("freeze", "never"));
            assertFalse(plain.isEmpty());
            assertEquals(plain, output(program, Options.none().with("freeze", "always")), "seed " + seed);
        }
    }

    @Test
    void damagedSourceGivesAResultOrAScriptException() {
        Random random = new Random(1);
        int rejected = 0;
        int rounds = 500;
        for (int seed = 0; seed < rounds; seed++) {
            StringBuilder text = new StringBuilder(RandomProgram.of(seed % 50));
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), SPLINTERS[random.nextInt(SPLINTERS.length)]);
            try {
                output(
                        text.toString(),
                        Options.none().with("limit.steps", 20_000).with("limit.size", 100_000));
            } catch (DonguriException e) {
                assertTrue(e.getLineNumber() > 0, e.getMessage());
                rejected++;
            }
        }
        assertTrue(rejected > 0 && rejected < rounds, "rejected " + rejected);
    }

    private static String output(String program, Options options) throws DonguriException {
        StringWriter out = new StringWriter();
        try (DonguriEngine engine = new Tjs2EngineFactory().getScriptEngine(options)) {
            engine.getContext().setWriter(out);
            engine.eval(program);
        }
        return out.toString();
    }
}
