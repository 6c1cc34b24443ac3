package io.donguri.interop;

import org.jspecify.annotations.Nullable;

/**
 * The turn of Bindings that the host made. Nothing can be stored in those, and several realms and engines may use them,
 * so their turn is found by their identity. It is in the table only while some call from Java is using it, which leaves
 * nothing to clean up after Bindings that serve one request.
 */
@SuppressWarnings("serial") // As for Turn.
final class SharedTurn extends Turn {
    /** So many that threads with different Bindings seldom meet at one, and then for a few instructions. */
    private static final Bucket[] BUCKETS = new Bucket[128];

    static {
        for (int i = 0; i < BUCKETS.length; i++) {
            BUCKETS[i] = new Bucket();
        }
    }

    private static final class Bucket {
        @Nullable
        SharedTurn first;
    }

    private final Object bindings;
    private final Bucket bucket;
    private @Nullable SharedTurn next;
    private int users;

    /** The realm of the newest run here. Runs that overlap use one realm, so that none loses what another leaves there. */
    private @Nullable HostRealm realm;

    private SharedTurn(Object bindings, Bucket bucket) {
        this.bindings = bindings;
        this.bucket = bucket;
        this.next = bucket.first;
    }

    /**
     * Gives the realm the turn of its Bindings, until {@link #leave}.
     *
     * @param mayReplace whether the realm is new, and one of the same engine that is already here will do instead
     * @return the realm to use
     */
    static HostRealm join(Object bindings, HostRealm realm, boolean mayReplace) {
        Bucket bucket = BUCKETS[System.identityHashCode(bindings) & (BUCKETS.length - 1)];
        synchronized (bucket) {
            SharedTurn turn = bucket.first;
            while (turn != null && turn.bindings != bindings) {
                turn = turn.next;
            }
            if (turn == null) {
                turn = new SharedTurn(bindings, bucket);
                bucket.first = turn;
            }
            turn.users++;
            HostRealm present = turn.realm;
            if (mayReplace && present != null && present.embedding == realm.embedding) {
                return present;
            }
            turn.realm = realm;
            realm.turn = turn;
            return realm;
        }
    }

    void leave() {
        synchronized (bucket) {
            if (--users > 0) {
                return;
            }
            if (bucket.first == this) {
                bucket.first = next;
            }
            for (SharedTurn turn = bucket.first; turn != null; turn = turn.next) {
                if (turn.next == this) {
                    turn.next = next;
                }
            }
            next = null;
            realm = null;
        }
    }
}
