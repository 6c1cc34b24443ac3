package io.donguri.engine;

import io.donguri.tools.profile.Sampler;
import io.donguri.tools.profile.Samples;
import io.donguri.tools.profile.Speedscope;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Samples where scripts spend their time, about a thousand times a second. Give it to any number of engines as the
 * option {@code profile}. Threads may share it, and their times add up. A thread of its own runs while scripts do.
 *
 * <p>Time is that of the clock. What a built-in or a Java method takes, or waits, is the self time of the line that
 * called it.
 */
public final class Profiler {
    /**
     * A function, or one line of it.
     *
     * @param function its name, with that of its class if it has one
     * @param fileName the path of its file, or the name that its script was given
     * @param line for a function, the one on which it begins
     * @param samples how often it was found running
     * @param self the time for which those samples stand
     * @param total that, and the time of all that it called
     */
    public record Entry(String function, String fileName, int line, long samples, Duration self, Duration total) {}

    final Sampler sampler = new Sampler();

    /** Makes one that has no samples. */
    public Profiler() {}

    /** {@return the functions that were seen, the one with the most self time first} */
    public List<Entry> functions() {
        return entries(sampler.samples().functions());
    }

    /** {@return the lines that were seen, the one with the most self time first} */
    public List<Entry> lines() {
        return entries(sampler.samples().lines());
    }

    /** {@return tables of the first functions and lines, for a terminal} */
    public String table() {
        return sampler.samples().table();
    }

    /**
     * Writes the samples in the file format of the viewer speedscope.
     *
     * @param file is replaced, and its folders are made
     * @throws IOException if it cannot be written
     */
    public void writeSpeedscope(Path file) throws IOException {
        ToolOptions.write(file, Speedscope.of(sampler.samples()));
    }

    private static List<Entry> entries(List<Samples.Row> rows) {
        return rows.stream()
                .map(row -> new Entry(
                        row.place().function().title(),
                        row.place().function().file(),
                        row.place().line(),
                        row.samples(),
                        Duration.ofNanos(row.selfNanos()),
                        Duration.ofNanos(row.totalNanos())))
                .toList();
    }
}
