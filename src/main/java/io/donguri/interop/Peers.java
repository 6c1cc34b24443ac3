package io.donguri.interop;

import io.donguri.runtime.Frame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Java objects behind one script instance: none until a constructor has run, and several if it has several bases. */
public final class Peers {
    private final List<Peer> peers = new ArrayList<>(1);

    /** Runs the release hooks for a script, which gets any exception. */
    public void release(Frame frame) {
        for (Peer peer : List.copyOf(peers)) {
            Outside.run(frame, () -> {
                peer.release();
                return null;
            });
        }
    }

    /** The Java object of that type behind any script value; null if it has none. */
    static <T> @Nullable T objectOf(Frame frame, Object value, Class<T> type) {
        Peers peers = HostRealm.of(frame).embedding.guest.peersOf(value);
        Peer peer = peers == null ? null : peers.find(type);
        return peer == null ? null : type.cast(peer.object());
    }

    List<Peer> all() {
        return peers;
    }

    void add(Peer peer) {
        peers.add(peer);
    }

    @Nullable
    Peer find(Class<?> type) {
        for (Peer peer : peers) {
            if (type.isInstance(peer.object())) {
                return peer;
            }
        }
        return null;
    }
}
