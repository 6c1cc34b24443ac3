package io.donguri.safety.fuzz;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.Lang;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import javax.script.ScriptContext;

/** Runs any text under tight limits, and checks that it gives a result or a ScriptException of the engine's own. */
final class Probe {
    static final Options TIGHT = Options.none()
            .with("limit.steps", 2_000)
            .with("limit.size", 100_000)
            .with("limit.allocation", 50_000_000);

    private final DonguriEngine engine;

    Probe(Lang lang, Options options) {
        engine = lang.newEngine(options);
        engine.getContext().setWriter(Writer.nullWriter());
        engine.getContext().setErrorWriter(Writer.nullWriter());
        engine.getContext().setReader(new StringReader(""));
    }

    /** Returns the failure, or null if the text ran to its end. */
    DonguriException run(String text) {
        engine.setBindings(engine.createBindings(), ScriptContext.ENGINE_SCOPE);
        try {
            engine.eval(text);
            return null;
        } catch (DonguriException failure) {
            rejectInternalCause(failure, text);
            return failure;
        }
    }

    private static void rejectInternalCause(Throwable failure, String text) {
        Throwable cause = failure.getCause();
        if (cause != null && !(cause instanceof IOException)) {
            throw new AssertionError("an internal exception for:\n" + text, cause);
        }
        for (Throwable suppressed : failure.getSuppressed()) {
            rejectInternalCause(suppressed, text);
        }
    }
}
