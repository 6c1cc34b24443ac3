package io.donguri.interop;

import io.donguri.runtime.value.ScriptObject;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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
    private final Set<Owed> owed = Collections.synchronizedSet(new LinkedHashSet<>());

    void add(ScriptObject instance, Peer peer) {
        owed.add(new Owed(instance, peer, collected));
    }

    /** A hook's failure is logged, since whoever happens to be using the engine has nothing to do with it. */
    void releaseCollected() {
        for (Reference<?> next = collected.poll(); next != null; next = collected.poll()) {
            Throwable failure = release((Owed) next);
            if (failure != null) {
                System.getLogger("io.donguri").log(System.Logger.Level.WARNING, "a release hook failed", failure);
            }
        }
    }

    /** Newest first, as later objects may depend on earlier ones. All run, even if some fail. */
    void releaseAll() {
        List<Owed> all = new ArrayList<>(owed);
        Collections.reverse(all);
        List<Throwable> failures = new ArrayList<>();
        for (Owed next : all) {
            Throwable failure = release(next);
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

    private @Nullable Throwable release(Owed entry) {
        owed.remove(entry);
        try {
            entry.peer.release();
            return null;
        } catch (ReflectiveOperationException e) {
            return Objects.requireNonNullElse(e.getCause(), e);
        }
    }
}
