package io.donguri.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.runtime.Declaration;
import io.donguri.squirrel.SquirrelLanguage;
import io.donguri.testing.Lang;
import io.donguri.tjs2.Tjs2Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.script.CompiledScript;
import javax.script.ScriptException;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs every built-in, and each operator whose cost depends on its operands, in a loop on large input under each limit.
 *
 * <p>A row of the tables is {@code size | names | statement}. It runs once for each name that the engine declares, with
 * that name in place of {@code $}; {@code *.name} is the member of any type. An operator's row has the letters of
 * {@link Case#table} instead. The size is {@code large}, or {@code small} where no input makes one pass costly.
 *
 * <p>The bounds are on passes, allocated bytes and processor time, so a busy machine cannot break them.
 */
class LargeInputTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** A loop that looks only at its steps makes 2,048 passes. */
    private static final int MOST_PASSES_AFTER_AN_INTERRUPT = 3;

    private static final Options TIMED = Options.none().with("limit.time", 10);

    /** A row that ignores the clock takes half a minute or more. */
    private static final int MOST_PROCESSOR_MILLIS = 3_000;

    /** The time limit ends the rows that are slow and allocate nothing. */
    private static final Options METERED =
            Options.none().with("limit.allocation", 8_000_000).with("limit.time", 100);

    private static final int METERED_PASSES = 40;
    private static final long MOST_BYTES = 48_000_000;

    private record Row(boolean isLarge, boolean isOperator, String statement) {}

    @ParameterizedTest
    @EnumSource
    void everyBuiltInHasARow(Lang lang) {
        Set<String> covered = new TreeSet<>();
        rows(lang, covered);
        Set<String> missing = new TreeSet<>(declaredNames(lang));
        missing.removeAll(covered);
        assertEquals(Set.of(), missing, "built-ins without a row in " + tableOf(lang));
    }

    @TestFactory
    Stream<DynamicTest> squirrel(@TempDir Path folder) throws ScriptException {
        return tests(Lang.SQUIRREL, folder);
    }

    @TestFactory
    Stream<DynamicTest> squirrel2(@TempDir Path folder) throws ScriptException {
        return tests(Lang.SQUIRREL2, folder);
    }

    @TestFactory
    Stream<DynamicTest> tjs2(@TempDir Path folder) throws ScriptException {
        return tests(Lang.TJS2, folder);
    }

    /** Operators are nodes, so they run frozen too. */
    private static Stream<DynamicTest> tests(Lang lang, Path folder) throws ScriptException {
        Subject plain = new Subject(lang, "never", folder);
        Subject frozen = new Subject(lang, "always", folder);
        return rows(lang, new TreeSet<>()).stream()
                .map(row -> DynamicTest.dynamicTest(
                        row.statement(),
                        () -> assertTimeoutPreemptively(Duration.ofMinutes(2), () -> {
                            plain.check(row);
                            if (row.isOperator()) {
                                frozen.check(row);
                            }
                        })));
    }

    private static Set<Row> rows(Lang lang, Set<String> covered) {
        List<String> declared = declaredNames(lang);
        Set<Row> rows = new LinkedHashSet<>();
        for (String line : resource(tableOf(lang)).lines().toList()) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            String[] columns = line.split(" +\\| ", 3);
            boolean isLarge = columns[0].equals("large");
            if (columns[1].matches("[32T]+")) {
                if (Case.table(columns[1] + " _").stream().anyMatch(each -> each.lang() == lang)) {
                    rows.add(new Row(isLarge, true, columns[2]));
                }
                continue;
            }
            for (String pattern : columns[1].split(" ", -1)) {
                for (String name : declared) {
                    if (pattern.startsWith("*") ? name.endsWith(pattern.substring(1)) : name.equals(pattern)) {
                        covered.add(name);
                        String written = name.substring(name.lastIndexOf('.') + 1);
                        rows.add(new Row(isLarge, false, columns[2].replaceAll("\\$(?!/)", written)));
                    }
                }
            }
        }
        return rows;
    }

    private static List<String> declaredNames(Lang lang) {
        List<Declaration> declarations = switch (lang) {
            case SQUIRREL -> SquirrelLanguage.V3.declarations();
            case SQUIRREL2 -> SquirrelLanguage.V2.declarations();
            case TJS2 -> Tjs2Language.INSTANCE.declarations();
        };
        return declarations.stream().map(Declaration::qualifiedName).toList();
    }

    private static String tableOf(Lang lang) {
        return lang == Lang.TJS2 ? "large-inputs-tjs2.txt" : "large-inputs-squirrel.txt";
    }

    private static String resource(String name) {
        try (InputStream in = LargeInputTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * An engine that holds the data. It has no limits, or making the data would be stopped. A row gets them from the
     * script of another engine, which calls it through Java.
     */
    private static final class Subject {
        private final Lang lang;
        private final DonguriEngine engine;
        private final Tripwire output = new Tripwire();

        Subject(Lang lang, String freeze, Path folder) throws ScriptException {
            this.lang = lang;
            engine = lang.newEngine(Options.none()
                    .with("freeze", freeze)
                    .with("allow", "files,process")
                    .with("files.root", folder)
                    .with("limit.size", 50_000_000));
            engine.getContext().setWriter(output);
            engine.getContext().setErrorWriter(Writer.nullWriter());
            engine.put("javaList", Collections.nCopies(500_000, 1000));
            engine.eval(resource(lang == Lang.TJS2 ? "large-inputs.tjs" : "large-inputs.nut"));
        }

        void check(Row row) throws ScriptException {
            CompiledScript endless = loop(row, Long.MAX_VALUE);

            output.isArmed = true;
            Outcome interrupted = Outcome.of(endless);
            assertTrue(Thread.interrupted(), "the interrupt flag");
            interrupted.assertStoppedBy("interrupted");
            long passes = (Long) engine.get("passes");
            assertTrue(!row.isLarge() || passes <= MOST_PASSES_AFTER_AN_INTERRUPT, passes + " passes");

            for (Outcome timed : under(TIMED, endless)) {
                timed.assertStoppedBy("limit.time");
            }
            for (Outcome metered : under(METERED, loop(row, METERED_PASSES))) {
                assertTrue(metered.bytes() < MOST_BYTES, metered.bytes() + " bytes");
                if (metered.failure() != null) {
                    metered.assertStoppedBy("limit.");
                }
            }
        }

        /** Printing does not look at the limits, so the first look after it is the row's own. */
        private CompiledScript loop(Row row, long passes) throws ScriptException {
            return engine.compile((lang == Lang.TJS2
                            ? "var passes = 0; Debug.message(''); while (passes < %d) { %s\n passes++; }"
                            : "passes <- 0; print(\"\"); while (passes < %d) { %s\n passes++ }")
                    .formatted(passes, row.statement()));
        }

        /** Empty if the limit ran out before the script began. */
        private static List<Outcome> under(Options limits, CompiledScript script) {
            List<Outcome> outcomes = new ArrayList<>();
            DonguriEngine limited = Lang.SQUIRREL.newEngine(limits);
            limited.put("run", (Runnable) () -> outcomes.add(Outcome.of(script)));
            try {
                limited.eval("run()");
            } catch (DonguriException stop) {
                assertEquals(DonguriException.Kind.STOPPED, stop.kind(), stop.getMessage());
            }
            return outcomes;
        }
    }

    private record Outcome(DonguriException failure, long processorMillis, long bytes) {
        static Outcome of(CompiledScript script) {
            long nanos = THREADS.getCurrentThreadCpuTime();
            long bytes = THREADS.getCurrentThreadAllocatedBytes();
            DonguriException failure = null;
            try {
                script.eval();
            } catch (ScriptException e) {
                failure = (DonguriException) e;
            }
            return new Outcome(
                    failure,
                    TimeUnit.NANOSECONDS.toMillis(THREADS.getCurrentThreadCpuTime() - nanos),
                    THREADS.getCurrentThreadAllocatedBytes() - bytes);
        }

        void assertStoppedBy(String cause) {
            assertNotNull(failure, cause);
            String reason =
                    failure.reason().substring(0, Math.min(200, failure.reason().length()));
            assertEquals(DonguriException.Kind.STOPPED, failure.kind(), reason);
            assertTrue(reason.contains(cause), reason);
            assertTrue(processorMillis < MOST_PROCESSOR_MILLIS, processorMillis + " ms until " + cause);
        }
    }

    /** Interrupts the thread that next writes to it. */
    private static final class Tripwire extends Writer {
        boolean isArmed;

        @Override
        public void write(String text) {
            if (isArmed) {
                isArmed = false;
                Thread.currentThread().interrupt();
            }
        }

        @Override
        public void write(char[] text, int offset, int length) {
            write("");
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
