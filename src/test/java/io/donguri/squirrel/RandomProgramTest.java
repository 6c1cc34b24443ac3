package io.donguri.squirrel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Squirrel2EngineFactory;
import io.donguri.engine.SquirrelEngineFactory;
import io.donguri.squirrel.value.Dialect;
import java.io.StringWriter;
import javax.script.ScriptException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A function has a plain form, a frozen one and a resumable one. Random programs must not tell them apart. */
class RandomProgramTest {
    private static final Options PLAIN = Options.none().with("freeze", "never");

    @ParameterizedTest
    @EnumSource
    void frozenTreesAgreeWithPlainOnes(Dialect dialect) throws ScriptException {
        for (int seed = 0; seed < 5; seed++) {
            String program = RandomProgram.generate(seed, dialect);
            assertEquals(
                    output(program, dialect, PLAIN),
                    output(program, dialect, PLAIN.with("freeze", "always")),
                    "seed " + seed);
        }
    }

    @ParameterizedTest
    @EnumSource
    void resumableFormsAgreeWithPlainOnes(Dialect dialect) throws ScriptException {
        for (int seed = 0; seed < 60; seed++) {
            String program = RandomProgram.generate(seed, dialect);
            String inThread = "newthread(function() {\n" + program + "\n}).call()";
            // With exact lifetimes the resumable form also clears its temporaries.
            Options options = PLAIN.with("lifetimes", seed % 2 == 0 ? "collected" : "exact");
            assertEquals(output(program, dialect, PLAIN), output(inThread, dialect, options), "seed " + seed);
        }
    }

    private static String output(String program, Dialect dialect, Options options) throws ScriptException {
        StringWriter out = new StringWriter();
        try (DonguriEngine engine = (dialect == Dialect.V2 ? new Squirrel2EngineFactory() : new SquirrelEngineFactory())
                .getScriptEngine(options)) {
            engine.getContext().setWriter(out);
            engine.eval(program);
        }
        return out.toString();
    }
}
