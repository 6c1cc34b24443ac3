package io.donguri.tools.testing;

import io.donguri.api.DonguriException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one test went, or the loading of a file that did not get as far as its tests.
 *
 * @param failure null if it passed
 * @param output what it printed
 */
public record TestResult(
        String name, Outcome outcome, @Nullable DonguriException failure, String output, Duration time) {
    public enum Outcome {
        PASSED,
        /** An assertion did not hold. */
        FAILED,
        /** Anything else went wrong. */
        BROKEN
    }

    public record OfFile(Path file, List<TestResult> results) {}
}
