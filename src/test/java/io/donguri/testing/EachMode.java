package io.donguri.testing;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assertions;

/** For answers that must be the same in plain and in frozen code. */
public abstract class EachMode extends EachEngine {
    /** Evaluates a script in new engines, one that never freezes and one that always does. */
    protected final void assertGives(Object expected, String script, Options options, Map<String, ?> globals)
            throws DonguriException {
        for (String freeze : List.of("never", "always")) {
            use(options.with("freeze", freeze), globals);
            Assertions.assertEquals(expected, engine.eval(script), script + " with freeze=" + freeze);
        }
    }

    /** The same for a script that must fail. Gives the failure of the frozen one. */
    protected final DonguriException assertRefused(
            String part, String script, Options options, Map<String, ?> globals) {
        use(options.with("freeze", "never"), globals);
        assertContains(part, failureOf(script).reason());
        use(options.with("freeze", "always"), globals);
        DonguriException failure = failureOf(script);
        assertContains(part, failure.reason());
        return failure;
    }

    /** Replaces the engine. */
    protected final void use(Options options, Map<String, ?> globals) {
        engine = lang.newEngine(options);
        globals.forEach(engine::put);
    }

    /** What a comparison gives by default. */
    protected final Object truth(boolean value) {
        return either(value, value ? 1L : 0L);
    }
}
