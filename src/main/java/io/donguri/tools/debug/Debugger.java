package io.donguri.tools.debug;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.donguri.runtime.Run;
import io.donguri.runtime.Source;
import io.donguri.runtime.Watch;
import io.donguri.tree.Prober;
import io.donguri.tree.Probes;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Stops the scripts of the engines that were made with it, for one {@link DebugSession} at a time.
 *
 * <p>Each statement that is compiled for it has a {@link Point}, and a probe that looks at two flags: whether the point
 * has a breakpoint, and whether its {@link DebuggedThread} is stepping or is to pause. The code keeps its variables in
 * frames, also when it is frozen. So nothing is compiled again when an editor comes or a breakpoint is set.
 *
 * <p>A thread that stops serves its own {@link Stop}: the editor's questions are queued to it, and it answers each as a
 * short run of its own. So script values are only ever touched with their realm's turn, and the editor's connection
 * waits for no script.
 *
 * <p>An error is shown when it is caught or leaves for Java. Only then is it known which of the two it is, and since
 * neither language has {@code finally}, its frames are still as they were at the throw.
 */
public final class Debugger implements Prober {

    /** Its points keep a script alive, for as long as any of its code can run. */
    private final Set<DebuggedScript> scripts = Collections.newSetFromMap(new WeakHashMap<>());

    /** Not thread-locals, which would keep Donguri's class loader alive from the threads of a host's pool. */
    private final Map<Thread, DebuggedThread> threads = Collections.synchronizedMap(new WeakHashMap<>());

    private final Set<Charset> encodings = ConcurrentHashMap.newKeySet();
    private final AtomicInteger lastThreadId = new AtomicInteger();
    private final CountDownLatch released;
    private volatile @Nullable DebugSession session;

    /** @param holdsScripts whether no script may begin until an editor has set its breakpoints */
    public Debugger(boolean holdsScripts) {
        released = new CountDownLatch(holdsScripts ? 1 : 0);
        encodings.add(UTF_8);
    }

    @Override
    public boolean showsLocals() {
        return true;
    }

    @Override
    public Probes probesFor(Source source, int watch) {
        return new PointProbes(this, new DebuggedScript(source), watch);
    }

    @Override
    public Watch watch(Run run, @Nullable Watch outer) {
        DebuggedThread thread = threadOfCaller();
        encodings.add(run.realm.settings.encoding());
        thread.begin(run);
        return thread;
    }

    /** The calling thread, which editors see from now on. */
    public DebuggedThread threadOfCaller() {
        DebuggedThread thread = threads.get(Thread.currentThread());
        if (thread == null) {
            thread = new DebuggedThread(this, lastThreadId.incrementAndGet());
            threads.put(Thread.currentThread(), thread);
            DebugSession current = session;
            if (current != null) {
                current.editor.threadStarted(thread);
            }
        }
        return thread;
    }

    /** The live threads that have run a script. */
    public List<DebuggedThread> threads() {
        synchronized (threads) {
            threads.keySet().removeIf(thread -> !thread.isAlive());
            return threads.values().stream()
                    .sorted(Comparator.comparingInt(DebuggedThread::id))
                    .toList();
        }
    }

    /** Begins a session, and ends any other: behind a tunnel, an editor that has died can look alive for hours. */
    public DebugSession connect(Editor editor, SourceMap.Settings mapping) {
        DebugSession fresh = new DebugSession(this, editor, new SourceMap(mapping, encodings));
        DebugSession earlier;
        synchronized (this) {
            earlier = session;
            session = fresh;
        }
        if (earlier != null) {
            earlier.close();
            earlier.editor.replaced();
        }
        return fresh;
    }

    /** Lets the scripts begin, if they were held. */
    public void release() {
        released.countDown();
    }

    @Nullable
    DebugSession session() {
        return session;
    }

    synchronized void forget(DebugSession ended) {
        session = session == ended ? null : session;
    }

    boolean holdsScripts() {
        return released.getCount() > 0;
    }

    void awaitRelease() throws InterruptedException {
        released.await();
    }

    void add(DebuggedScript script) {
        DebugSession current;
        synchronized (this) {
            scripts.add(script);
            current = session;
        }
        if (current != null) {
            current.noteCompiled(script);
        }
    }

    synchronized List<DebuggedScript> scripts() {
        return List.copyOf(scripts);
    }
}
