package io.donguri.tools.coverage;

import io.donguri.runtime.Source;
import io.donguri.tools.coverage.CountedScript.Kind;
import io.donguri.tools.coverage.CountedScript.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What ran of one file, summed over all the names and engines under which its text was compiled. */
public final class FileCounts {
    /** By line and column, which are the same whatever ends the lines of a copy. */
    private record Place(Kind kind, int line, int column, int way, String title) {}

    /** @param name unique in its file */
    record FunctionCount(String name, int line, long calls) {}

    /**
     * @param block tells the branches on one line apart
     * @param isReached whether any of its ways was taken
     */
    record WayCount(int line, int block, int way, long times, boolean isReached) {}

    /** A real path, or the host's name for a text whose file is not known. */
    final String name;

    /** Why it counts as not run at all, or "". */
    final String fault;

    private final SortedMap<Place, Long> counts = new TreeMap<>(Comparator.comparingInt(Place::line)
            .thenComparingInt(Place::column)
            .thenComparing(Place::kind)
            .thenComparingInt(Place::way));

    FileCounts(String name, List<CountedScript> copies, Counter counter) {
        this.name = name;
        this.fault = "";
        for (CountedScript script : copies) {
            script.numbers().forEach((spot, first) -> add(script.source, spot, way -> counter.countOf(first + way)));
        }
    }

    /** A file whose lines cannot be told, because it cannot be compiled. It has one, which did not run. */
    FileCounts(String name, int line, String fault) {
        this.name = name;
        this.fault = fault;
        counts.put(new Place(Kind.STATEMENT, Math.max(1, line), 1, 0, ""), 0L);
    }

    private void add(Source source, Spot spot, IntToLongFunction countOfWay) {
        for (int way = 0; way < spot.ways(); way++) {
            Place place = new Place(
                    spot.kind(), source.line(spot.position()), source.column(spot.position()), way, spot.title());
            counts.merge(place, countOfWay.applyAsLong(way), Long::sum);
        }
    }

    /** For each line on which a statement begins: how often the most frequent of them ran. */
    SortedMap<Integer, Long> lines() {
        SortedMap<Integer, Long> lines = new TreeMap<>();
        of(Kind.STATEMENT).forEach(count -> lines.merge(count.getKey().line, count.getValue(), Math::max));
        return lines;
    }

    List<FunctionCount> functions() {
        Map<String, Long> namesakes =
                of(Kind.FUNCTION).collect(Collectors.groupingBy(count -> count.getKey().title, Collectors.counting()));
        return of(Kind.FUNCTION)
                .map(count -> {
                    Place at = count.getKey();
                    String suffix = namesakes.getOrDefault(at.title, 0L) > 1 ? ":" + at.line + ":" + at.column : "";
                    return new FunctionCount(at.title + suffix, at.line, count.getValue());
                })
                .toList();
    }

    List<WayCount> ways() {
        Map<List<Integer>, List<Long>> branches = new LinkedHashMap<>();
        of(Kind.BRANCH)
                .forEach(count -> branches.computeIfAbsent(
                                List.of(count.getKey().line, count.getKey().column), unknown -> new ArrayList<>())
                        .add(count.getValue()));
        List<WayCount> ways = new ArrayList<>();
        Map<Integer, Integer> blocks = new HashMap<>();
        branches.forEach((at, times) -> {
            int block = blocks.merge(at.get(0), 1, Integer::sum) - 1;
            boolean isReached = times.stream().anyMatch(count -> count > 0);
            for (int way = 0; way < times.size(); way++) {
                ways.add(new WayCount(at.get(0), block, way, times.get(way), isReached));
            }
        });
        return ways;
    }

    public Share lineShare() {
        return Share.of(lines().values());
    }

    public Share functionShare() {
        return Share.of(functions().stream().map(FunctionCount::calls).toList());
    }

    public Share branchShare() {
        return Share.of(ways().stream().map(WayCount::times).toList());
    }

    private Stream<Map.Entry<Place, Long>> of(Kind kind) {
        return counts.entrySet().stream().filter(count -> count.getKey().kind == kind);
    }
}
