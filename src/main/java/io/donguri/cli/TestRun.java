package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.interop.Failure;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.ScriptError;
import io.donguri.tools.testing.Harness;
import io.donguri.tools.testing.TestResult;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One test file in an engine of its own. */
record TestRun(Path file, ScriptLanguage language, Options options, List<Path> firstScripts) {
    /** Stands for the file's own statements among the names of its tests. */
    static final String LOADING = "(loading the file)";

    private static final int LONGEST_OUTPUT = 1 << 16;

    /** @param live where scripts print; null to keep that for the results */
    TestResult.OfFile run(String filter, @Nullable Writer live) {
        long start = System.nanoTime();
        Printed printed = new Printed();
        Session session = new Session(language, options);
        session.connect(Reader.nullReader(), live != null ? live : printed);
        Harness harness = session.newHarness(printed::take);
        Path loading = file;
        DonguriException failure;
        try {
            harness.install();
            session.setArguments(List.of());
            for (Path script :
                    Stream.concat(firstScripts.stream(), Stream.of(file)).toList()) {
                loading = script;
                session.run(session.read(script.toString()));
            }
            return new TestResult.OfFile(file, harness.run(filter));
        } catch (IOException e) {
            failure = Failure.of(ScriptError.of("cannot read " + loading + ": " + FileAccess.reason(e)));
        } catch (DonguriException e) {
            failure = e;
        } finally {
            session.close();
        }
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return new TestResult.OfFile(
                file, List.of(new TestResult(LOADING, TestResult.Outcome.BROKEN, failure, printed.take(), time)));
    }

    /** Keeps the start of what is printed. */
    private static final class Printed extends Writer {
        private final StringBuilder text = new StringBuilder();

        @Override
        public synchronized void write(char[] chars, int offset, int length) {
            text.append(chars, offset, Math.min(length, LONGEST_OUTPUT - text.length()));
        }

        synchronized String take() {
            String taken = text + (text.length() == LONGEST_OUTPUT ? "..." : "");
            text.setLength(0);
            return taken;
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
