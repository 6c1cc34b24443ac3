package io.donguri.interop;

import io.donguri.runtime.value.ScriptObject;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The release hooks that one engine still owes. The threads that use the engine run them: it starts none of its own. */
final class Releases {
    private static final class Owed extends PhantomReference<ScriptObject> {
        final Peer peer;

        Owed(ScriptObject instance, Peer peer, ReferenceQueue<ScriptObject> queue) {
            super(instance, queue);
            this.peer = peer;
        }
    }

    private final ReferenceQueue<ScriptObject> collected = new ReferenceQueue<>();
    private final Map<Peer, Owed> owed = Collections.synchronizedMap(new LinkedHashMap<>());

    void add(ScriptObject instance, Peer peer) {
        owed.put(peer, new Owed(instance, peer, collected));
    }

    void releaseCollected() {
        for (Reference<?> next = collected.poll(); next != null; next = collected.poll()) {
            releaseOrLog(((Owed) next).peer);
        }
    }

    /** For right after a collection, when the JVM may not have queued what it found yet. */
    void releaseUnreachable() {
        for (Owed next : newestFirst()) {
            if (next.refersTo(null)) {
                releaseOrLog(next.peer);
            }
        }
    }

    /** A hook's failure is logged, since whoever happens to be using the engine has nothing to do with it. */
    void releaseOrLog(Peer peer) {
        Throwable failure = release(peer);
        if (failure != null) {
            System.getLogger("io.donguri").log(System.Logger.Level.WARNING, "a release hook failed", failure);
        }
    }

    /** Newest first, as later objects may depend on earlier ones. All run, even if some fail. */
    void releaseAll() {

        List<Throwable> failures = new ArrayList<>();
        for (Owed next : newestFirst()) {
            Throwable failure = release(next.peer);
            if (failure != null) {
                failures.add(failure);
            }
        }
        if (!failures.isEmpty()) {
            Throwable first = failures.remove(0);
            IllegalStateException report = new IllegalStateException("a release hook failed: " + first, first);
            failures.forEach(report::addSuppressed);
            throw report;
        }
    }

    private List<Owed> newestFirst() {
        List<Owed> all = new ArrayList<>(owed.values());
        Collections.reverse(all);
        return all;
    }

    private @Nullable Throwable release(Peer peer) {
        owed.remove(peer);
        try {
            peer.release();
            return null;
        } catch (ReflectiveOperationException e) {
            return Objects.requireNonNullElse(e.getCause(), e);
        }
    }
}
