package io.donguri.tools.debug;

import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The points of one compilation of a text. It is filled while the text compiles, and then only read. */
final class DebuggedScript {
    /** @param title null for the top level */
    record Function(DebuggedScript script, @Nullable String title, Range range) {
        /** {@code Hero.heal} answers to that, to {@code Hero::heal} and to {@code heal}. */
        boolean isNamed(String name) {
            String dotted = name.strip().replace("::", ".");
            return title != null && ("." + title).endsWith(dotted.startsWith(".") ? dotted : "." + dotted);
        }
    }

    private record Guarded(Function function, Range body) {}

    final Source source;

    /** In which the host may have found the text. */
    final WeakReference<ClassLoader> loader =
            new WeakReference<>(Thread.currentThread().getContextClassLoader());

    private final Map<Function, List<Point>> functions = new LinkedHashMap<>();
    private final List<Guarded> guarded = new ArrayList<>();

    DebuggedScript(Source source) {
        this.source = source;
    }

    void add(Function function, List<Point> points) {
        functions.computeIfAbsent(function, unknown -> new ArrayList<>()).addAll(points);
    }

    void addGuarded(Function function, Range body) {
        guarded.add(new Guarded(function, body));
    }

    Stream<Point> points() {
        return functions.values().stream().flatMap(List::stream);
    }

    /** Whether the function that has this position would catch an error there. */
    boolean catchesAt(int position) {
        Function innermost = innermost(range -> range.contains(position));
        return guarded.stream()
                .anyMatch(attempt -> attempt.function.equals(innermost) && attempt.body.contains(position));
    }

    /**
     * Where a breakpoint on the line stops: on that line or else the next with code, but not past the end of the
     * function. There it is the first point of each function.
     */
    List<Point> pointsFor(int line) {
        if (line < source.line(0)) {
            return List.of();
        }
        int end = innermost(range -> source.line(range.start()) < line && line <= source.line(range.end() - 1))
                .range
                .end();
        List<Point> later = points().filter(
                        point -> point.kind != Point.Kind.EMPTY_BODY || point.function.title != null)
                .filter(point -> point.line() == line || (point.line() > line && point.position < end))
                .toList();
        int found = later.stream().mapToInt(Point::line).min().orElse(line);
        return firstOfEachFunction(
                later.stream().filter(point -> point.line() == found).toList());
    }

    /** The first statement of each function of that name. */
    List<Point> entriesOf(String name) {
        return firstOfEachFunction(
                points().filter(point -> point.function.isNamed(name) && point.kind != Point.Kind.NEXT_PASS)
                        .toList());
    }

    /** The head of a loop has two points at one position. */
    private static List<Point> firstOfEachFunction(List<Point> points) {
        Map<Function, Integer> first = new HashMap<>();
        points.forEach(point -> first.merge(point.function, point.position, Math::min));
        return points.stream()
                .filter(point -> Integer.valueOf(point.position).equals(first.get(point.function)))
                .toList();
    }

    private Function innermost(Predicate<Range> isAround) {
        return functions.keySet().stream()
                .filter(function -> function.title == null || isAround.test(function.range))
                .min(Comparator.comparingInt(function -> function.range.end() - function.range.start()))
                .orElseThrow();
    }
}
