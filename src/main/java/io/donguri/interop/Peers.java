package io.donguri.interop;

import io.donguri.runtime.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Java objects behind one script instance: none until a constructor has run, and several if it has several bases. */
public final class Peers {
    private static final Pattern INDEX = Pattern.compile("0|-?[1-9][0-9]{0,9}");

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

    /**
     * For a language whose keys are all text: the form of a name that the Java method takes, which for an index is the
     * number if it can be. Null if it takes neither.
     */
    public @Nullable Object keyFor(Frame frame, String method, String name) {
        for (Peer peer : peers) {
            NativeType type = JavaClasses.of(peer.object().getClass()).nativeType();
            Overloads overloads =
                    type == null ? null : type.instanceMembers.methods().get(method);
            if (overloads != null && INDEX.matcher(name).matches() && overloads.takesFirst(frame, Long.valueOf(name))) {
                return Long.valueOf(name);
            } else if (overloads != null && overloads.takesFirst(frame, name)) {
                return name;
            }
        }
        return null;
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
