package io.donguri.interop;

import io.donguri.api.MemberFilter;
import io.donguri.runtime.Settings;
import org.jspecify.annotations.Nullable;

/** What all the realms of one engine have in common. */
public final class Embedding {
    public final Guest guest;
    public final Settings settings;

    final @Nullable MemberFilter filter;

    private volatile @Nullable Releases releases;

    public Embedding(Guest guest, Settings settings, @Nullable MemberFilter filter) {
        this.guest = guest;
        this.settings = settings;
        this.filter = filter;
    }

    /**
     * Whether the two engines can use each other's objects as their own. A function runs with the options of its
     * caller, so that takes the same options as well as the same language.
     */
    @SuppressWarnings("ReferenceEquality") // Most engines share the default settings.
    public boolean isLike(Embedding other) {
        return this == other
                || (guest == other.guest
                        && filter == other.filter
                        && (settings == other.settings || settings.equals(other.settings)));
    }

    /** Runs every release hook that has not run yet. */
    public void releaseAll() {
        Releases pending = releases;
        if (pending != null) {
            pending.releaseAll();
        }
    }

    void releaseCollected() {
        Releases pending = releases;
        if (pending != null) {
            pending.releaseCollected();
        }
    }

    synchronized Releases releases() {
        Releases pending = releases;
        if (pending == null) {
            pending = new Releases();
            releases = pending;
        }
        return pending;
    }
}
