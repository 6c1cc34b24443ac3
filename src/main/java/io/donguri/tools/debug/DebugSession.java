package io.donguri.tools.debug;

import io.donguri.tools.ScriptFolders;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** One editor's use of a debugger. When it ends, in whatever way, every script goes on. */
public final class DebugSession implements AutoCloseable {
    /** A host may evaluate new texts without end, and the editor would keep them all. */
    private static final int MOST_ANNOUNCED = 2_000;

    public final SourceMap sources;
    public final Breakpoints breakpoints;
    final Editor editor;

    private final Debugger debugger;
    private final Map<DebuggedThread, Stop> stops = new LinkedHashMap<>();
    private final Set<Document> announced = ConcurrentHashMap.newKeySet();
    private final AtomicInteger lastHandle = new AtomicInteger();
    private volatile boolean stopsOnCaught;
    private volatile boolean stopsOnUncaught;
    private volatile boolean isOpen = true;

    DebugSession(Debugger debugger, Editor editor, SourceMap sources) {
        this.debugger = debugger;
        this.editor = editor;
        this.sources = sources;
        this.breakpoints = new Breakpoints(debugger, sources);
    }

    public void stopOnErrors(boolean caught, boolean uncaught) {
        stopsOnCaught = caught;
        stopsOnUncaught = uncaught;
    }

    /** The scripts that hosts and files have supplied, and whose code can still run. */
    public List<Document> documents() {
        return debugger.scripts().stream()
                .filter(script -> !script.source.isGenerated())
                .map(script -> sources.documentOf(script.source, script.loader.get()))
                .distinct()
                .sorted(Comparator.comparing(Document::name))
                .toList();
    }

    /** Stops the thread at its next statement, in this run or a later one. */
    public void pause(DebuggedThread thread) {
        thread.hurry();
        synchronized (this) {
            if (!stops.containsKey(thread)) {
                thread.aimAt(Step.pause(this));
            }
        }
    }

    /** Stops the thread at the first statement that it runs of this file. */
    public void stopOnEntry(DebuggedThread thread, Path file) {
        thread.aimAt(Step.entry(this, ScriptFolders.real(file)));
    }

    /** The oldest first. */
    public synchronized List<Stop> stops() {
        return List.copyOf(stops.values());
    }

    @Override
    public void close() {
        synchronized (this) {
            isOpen = false;
        }
        debugger.forget(this);
        breakpoints.close();
        stops().forEach(stop -> stop.end(null));
    }

    boolean isOpen() {
        return isOpen;
    }

    boolean stopsOn(boolean isCaught) {
        return isCaught ? stopsOnCaught : stopsOnUncaught;
    }

    int newHandle() {
        return lastHandle.incrementAndGet();
    }

    void noteCompiled(DebuggedScript script) {
        if (!script.source.isGenerated() && announced.size() < MOST_ANNOUNCED) {
            Document document = sources.documentOf(script.source, script.loader.get());
            if (announced.add(document)) {
                editor.loaded(document);
            }
        }
        breakpoints.placeIn(script).forEach(editor::placed);
    }

    /** False if the session has ended. */
    synchronized boolean admit(Stop stop) {
        if (isOpen) {
            stops.put(stop.thread, stop);
            stop.thread.aimAt(null);
        }
        return isOpen;
    }

    /** False if the stop had ended already. */
    synchronized boolean dismiss(Stop stop) {
        return stops.remove(stop.thread, stop);
    }
}
