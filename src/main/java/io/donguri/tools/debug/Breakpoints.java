package io.donguri.tools.debug;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One session's breakpoints, and the placing of them at the points of each script. */
public final class Breakpoints {
    private final Debugger debugger;
    private final SourceMap sources;
    private final Map<Object, List<Breakpoint>> onLines = new HashMap<>();
    private List<Breakpoint> onFunctions = List.of();
    private int lastId;
    private boolean isClosed;

    Breakpoints(Debugger debugger, SourceMap sources) {
        this.debugger = debugger;
        this.sources = sources;
    }

    /** Replaces those of a file. */
    public synchronized List<Breakpoint> setInFile(String path, List<Breakpoint.Request> requests) {
        return setIn(keyOf(sources.name(path)), requests);
    }

    /** Replaces those of a text that the editor has by reference. */
    public synchronized List<Breakpoint> setInText(int reference, List<Breakpoint.Request> requests) {
        return setIn(reference, requests);
    }

    public synchronized List<Breakpoint> setOnFunctions(List<Breakpoint.Request> requests) {
        onFunctions = replace(onFunctions, requests);
        debugger.scripts().forEach(this::placeIn);
        return onFunctions;
    }

    private List<Breakpoint> setIn(Object key, List<Breakpoint.Request> requests) {
        List<Breakpoint> all = replace(onLines.getOrDefault(key, List.of()), requests);
        onLines.put(key, all);
        debugger.scripts().forEach(this::placeIn);
        return all;
    }

    /** An editor sends all again when one changes. The others keep their counts. */
    private List<Breakpoint> replace(List<Breakpoint> earlier, List<Breakpoint.Request> requests) {
        List<Breakpoint> unused = new ArrayList<>(earlier);
        List<Breakpoint> all = new ArrayList<>();
        for (Breakpoint.Request request : requests) {
            Breakpoint kept = unused.stream()
                    .filter(breakpoint -> breakpoint.request.equals(request))
                    .findFirst()
                    .orElseGet(() -> new Breakpoint(++lastId, request));
            unused.remove(kept);
            all.add(kept);
        }
        return all;
    }

    /** Sets all the points of a script. Gives the breakpoints of which there is news. */
    synchronized List<Breakpoint> placeIn(DebuggedScript script) {
        List<Breakpoint> news = new ArrayList<>();
        Map<Point, List<Breakpoint>> placed = new HashMap<>();
        Document document = onLines.isEmpty() ? null : sources.existingDocumentOf(script.source, script.loader.get());
        List<Breakpoint> all = new ArrayList<>(onFunctions);
        all.addAll(document == null ? List.of() : onLines.getOrDefault(keyOf(document), List.of()));
        all.removeIf(breakpoint -> !breakpoint.isValid());
        for (Breakpoint breakpoint : all) {
            List<Point> points = document == null || breakpoint.isOnFunction()
                    ? script.entriesOf(breakpoint.request.function())
                    : script.pointsFor(document.lineIn(script.source, breakpoint.request.line()));
            points.forEach(point ->
                    placed.computeIfAbsent(point, unknown -> new ArrayList<>()).add(breakpoint));
            boolean isNews = points.isEmpty()
                    ? !breakpoint.isOnFunction() && breakpoint.noteNoCode()
                    : breakpoint.placeAt(placeOf(script, points.get(0)));
            if (isNews) {
                news.add(breakpoint);
            }
        }
        if (!isClosed) {
            script.points().forEach(point -> point.setBreakpoints(placed.getOrDefault(point, List.of())));
        }
        return news;
    }

    private Breakpoint.Place placeOf(DebuggedScript script, Point point) {
        Document document = sources.documentOf(script.source, script.loader.get());
        return new Breakpoint.Place(document, document.lineOf(script.source, point.line()));
    }

    synchronized void close() {
        if (!isClosed) {
            onLines.clear();
            onFunctions = List.of();
            debugger.scripts().forEach(this::placeIn);
            isClosed = true;
        }
    }

    private static Object keyOf(Document document) {
        String path = document.path();
        return path != null ? path : document.reference();
    }
}
