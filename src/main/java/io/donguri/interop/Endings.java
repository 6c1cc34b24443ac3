package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Lifetimes;
import io.donguri.runtime.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the release hooks of the native objects that a realm's {@link Lifetimes} have ended. */
public final class Endings {
    private Endings() {}

    /** Runs the hooks that are due, if the realm counts references. It gives up the turn meanwhile. */
    public static void settle(Frame frame) {
        HostRealm realm = HostRealm.of(frame);
        if (realm.lifetimes != null) {
            List<Peer> due = takeDue(realm);
            if (!due.isEmpty()) {
                Outside.run(frame, () -> {
                    release(realm, due);
                    return null;
                });
            }
        }
    }

    /** Also finds cycles, and what only the JVM's collector can tell. */
    public static void collect(Frame frame) {
        HostRealm realm = HostRealm.of(frame);
        if (realm.lifetimes != null) {
            realm.lifetimes.collect();
            Outside.run(frame, () -> {
                realm.embedding.releases().releaseUnreachable();
                return null;
            });
        }
    }

    /** The caller has the turn, and gives it up before it passes the result to {@link #release}. */
    static List<Peer> endRun(HostRealm realm, @Nullable Frame outer) {
        List<Peer> due = takeDue(realm);
        if (outer == null || outer.realm() != realm) {
            Objects.requireNonNull(realm.lifetimes).rest();
        }
        return due;
    }

    private static List<Peer> takeDue(HostRealm realm) {
        List<ScriptObject> ended = Objects.requireNonNull(realm.lifetimes).takeEnded();
        if (ended.isEmpty()) {
            return List.of();
        }
        List<Peer> due = new ArrayList<>();
        for (ScriptObject instance : ended) {
            for (Peer peer : Objects.requireNonNull(realm.embedding.guest.peersOf(instance))
                    .all()) {
                realm.natives().forget(peer.object());
                if (peer.hasReleaseHook()) {
                    due.add(peer);
                }
            }
        }
        return due;
    }

    static void release(HostRealm realm, List<Peer> due) {
        for (Peer peer : due) {
            realm.embedding.releases().releaseOrLog(peer);
        }
    }
}
