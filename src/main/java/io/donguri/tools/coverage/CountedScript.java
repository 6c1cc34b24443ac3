package io.donguri.tools.coverage;

import io.donguri.runtime.Source;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One text, and the numbers under which its parts are counted. */
final class CountedScript {
    enum Kind {
        STATEMENT,
        FUNCTION,
        BRANCH
    }

    /**
     * Something that is counted.
     *
     * @param ways how many numbers it has, one after the other
     * @param title of a function
     */
    record Spot(Kind kind, int position, int ways, String title) {}

    final Source source;

    /** The real path of the file that the engine read it from, if it did. */
    final @Nullable Path file;

    private final AtomicInteger nextNumber;
    private final Map<Spot, Integer> numbers = new ConcurrentHashMap<>();
    private volatile boolean isCompiled;

    CountedScript(Source source, @Nullable Path file, AtomicInteger nextNumber) {
        this.source = source;
        this.file = file;
        this.nextNumber = nextNumber;
    }

    int numberOf(Spot spot) {
        return numbers.computeIfAbsent(spot, unknown -> nextNumber.getAndAdd(unknown.ways));
    }

    Map<Spot, Integer> numbers() {
        return numbers;
    }

    void noteCompiled() {
        isCompiled = true;
    }

    boolean isCompiled() {
        return isCompiled;
    }
}
