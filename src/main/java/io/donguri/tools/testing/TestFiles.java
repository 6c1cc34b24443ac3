package io.donguri.tools.testing;

import io.donguri.runtime.Declaration;
import java.util.List;
import java.util.regex.Pattern;

/** What a test file is called, and what it is given. */
public final class TestFiles {
    private static final Pattern NAME = Pattern.compile("(?is)(test_.*|.*[_.]test)\\.(nut2?|tjs)");

    /** The {@link Harness} checks arguments against these, and editors show them. */
    public static final List<Declaration> FUNCTIONS = List.of(
            declare("test(name: string, body: function)", "Registers a test, which runs once the whole file has"),
            declare("beforeEach(body: function)", "Runs before each test of the file"),
            declare("afterEach(body: function)", "Runs after each test of the file, even one that failed"),
            declare(
                    "assertEqual(actual, expected, note?: string)",
                    "Fails unless the values are equal, at every depth"),
            declare(
                    "assertNear(actual: number, expected: number, tolerance?: number, note?: string)",
                    "Fails if the numbers differ by more than the tolerance, by default 0.000001"),
            declare("assertTrue(condition, note?: string)", "Fails unless the condition holds"),
            declare(
                    "assertThrows(body: function, part?: string)",
                    "Fails unless the function throws, with that text in its message; gives what it threw"));

    private TestFiles() {}

    public static boolean isTest(String path) {
        return NAME.matcher(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1))
                .matches();
    }

    private static Declaration declare(String signature, String doc) {
        return Declaration.parse("tests", "", signature, doc);
    }
}
