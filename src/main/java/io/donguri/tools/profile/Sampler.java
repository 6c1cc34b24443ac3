package io.donguri.tools.profile;

import io.donguri.runtime.Run;
import io.donguri.runtime.Source;
import io.donguri.runtime.Watch;
import io.donguri.tree.Prober;
import io.donguri.tree.Probes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Finds where scripts spend their time, by looking a thousand times a second.
 *
 * <p>A script never checks whether it is being sampled. Its {@linkplain MarkingNodes probes} only write down where it
 * is, in the {@link Trail} of its run, and a thread of the sampler's reads that. So hot code gains no branch, and time in
 * a built-in or in Java goes to the line that called it. The thread ends when no script has run for a second.
 */
public final class Sampler implements Prober {
    private static final long INTERVAL_NANOS = 1_000_000;
    private static final long IDLE_NANOS = 1_000_000_000;

    /** Deep stacks take long to read, and are read less often. */
    private static final int REST_PER_WORK = 20;

    private final Places places = new Places();
    private final CallTree tree = new CallTree(places);
    private final List<Trail> trails = new CopyOnWriteArrayList<>();
    private final Deque<Trail> freeTrails = new ArrayDeque<>();
    private boolean isSampling;

    @Override
    public Probes probesFor(Source source, int watch) {
        return new MarkingProbes(places, source, "main", 0);
    }

    @Override
    public Watch watch(Run run, @Nullable Watch outer) {
        Trail trail = outer != null ? (Trail) outer : borrow();
        trail.begin(run);
        return trail;
    }

    public Samples samples() {
        return tree.samples();
    }

    private synchronized Trail borrow() {
        if (!isSampling) {
            Thread thread = new Thread(this::sampleWhileBusy, "donguri-profiler");
            thread.setDaemon(true);
            thread.start();
            isSampling = true;
        }
        Trail trail = freeTrails.poll();
        if (trail == null) {
            trail = new Trail(this);
            trails.add(trail);
        }
        return trail;
    }

    synchronized void takeBack(Trail trail) {
        freeTrails.push(trail);
    }

    private void sampleWhileBusy() {
        long last = System.nanoTime();
        long lastBusy = last;
        for (long rest = INTERVAL_NANOS; last - lastBusy < IDLE_NANOS || !retire(); ) {
            LockSupport.parkNanos(rest);
            long now = System.nanoTime();
            for (Trail trail : trails) {
                lastBusy = tree.add(trail.read(places), now - last) ? now : lastBusy;
            }
            last = now;
            rest = Math.min(100 * INTERVAL_NANOS, Math.max(INTERVAL_NANOS, (System.nanoTime() - now) * REST_PER_WORK));
        }
    }

    private synchronized boolean retire() {
        isSampling = freeTrails.size() < trails.size();
        return !isSampling;
    }
}
