package io.donguri.tools.coverage;

import io.donguri.runtime.Run;
import io.donguri.runtime.Source;
import io.donguri.runtime.Watch;
import io.donguri.tools.ScriptFolders;
import io.donguri.tree.Prober;
import io.donguri.tree.Probes;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Counts what scripts run.
 *
 * <p>Each statement, function and way of a branch gets a number when it is compiled, and a {@linkplain CountingNodes
 * node} that adds one to the count of that number. The counts are exact and yet need no atomic instruction, because each
 * run borrows a {@link Lane} of counts that no other thread writes. A report adds the lanes up.
 *
 * <p>A number belongs to a position in a text, so a script that is compiled again, by any engine, goes on counting.
 */
public final class Counter implements Prober {
    private record Key(String name, @Nullable Path file, String text) {}

    private final Map<Key, CountedScript> scripts = new LinkedHashMap<>();
    private final List<Lane> lanes = new ArrayList<>();
    private final Deque<Lane> freeLanes = new ArrayDeque<>();
    private final AtomicInteger numbers = new AtomicInteger();

    @Override
    public Probes probesFor(Source source, int watch) {
        // A script may evaluate text without end. Only what claims to be a file is kept.
        if (source.isGenerated() && !ScriptFolders.isScriptName(source.name())) {
            return Probes.NONE;
        }
        Path file = source.file();
        Key key = new Key(source.name(), file == null ? null : ScriptFolders.real(file), source.text());
        synchronized (this) {
            CountedScript script = scripts.remove(key);
            script = script != null ? script : new CountedScript(source, key.file, numbers);
            scripts.put(key, script);
            return new CountingProbes(script, watch, null);
        }
    }

    @Override
    public synchronized Watch watch(Run run, @Nullable Watch outer) {
        Lane lane = freeLanes.poll();
        if (lane == null) {
            lane = new Lane(this);
            lanes.add(lane);
        }
        lane.makeRoom(numbers.get());
        return lane;
    }

    synchronized void takeBack(Lane lane) {
        freeLanes.push(lane);
    }

    /** Those that compiled, the last compiled last. */
    synchronized List<CountedScript> scripts() {
        return scripts.values().stream().filter(CountedScript::isCompiled).toList();
    }

    /** Exact for every run that has ended. */
    synchronized long countOf(int number) {
        return lanes.stream().mapToLong(lane -> lane.countOf(number)).sum();
    }
}
