package io.donguri.interop;

import io.donguri.api.MemberFilter;
import io.donguri.api.Usage;
import io.donguri.runtime.Budget;
import io.donguri.runtime.Settings;
import java.lang.reflect.Member;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What all the realms of one engine have in common. */
public final class Embedding {
    public final Guest guest;
    public final Settings settings;

    final @Nullable MemberFilter filter;

    /** Null if the sandbox allows nothing. */
    final @Nullable ClassLookup classes;

    /** The engine's own embedding, which owes the release hooks: this one, unless {@link #within} made it. */
    private final @Nullable Embedding original;

    private volatile @Nullable Releases releases;

    public Embedding(Guest guest, Settings settings, @Nullable MemberFilter filter, @Nullable ClassLookup classes) {
        this(guest, settings, filter, classes, null);
    }

    private Embedding(
            Guest guest,
            Settings settings,
            @Nullable MemberFilter filter,
            @Nullable ClassLookup classes,
            @Nullable Embedding original) {
        this.original = original;
        this.classes = classes;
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
                        && (filter == other.filter || (filter instanceof BothFilters both && both.equals(other.filter)))
                        && namedLoader() == other.namedLoader()
                        && (settings == other.settings || settings.equals(other.settings)));
    }

    /** For this engine's code in another's Bindings or context: it may do only what both engines allow. */
    public Embedding within(Embedding other) {
        if (isLike(other)) {
            return this;
        }
        MemberFilter both = filter == null || filter == other.filter
                ? other.filter
                : other.filter == null ? filter : new BothFilters(filter, other.filter);
        Embedding narrowed = new Embedding(
                guest, settings.within(other.settings), both, classes, original != null ? original : this);
        return narrowed.isLike(this) ? this : narrowed;
    }

    private record BothFilters(MemberFilter first, MemberFilter second) implements MemberFilter {
        @Override
        public boolean allows(Class<?> type, Member member) {
            return first.allows(type, member) && second.allows(type, member);
        }
    }

    private @Nullable ClassLoader namedLoader() {
        return classes == null ? null : classes.named;
    }

    /** Tells the host what a call has cost, if it ran any script code. */
    void report(@Nullable Budget budget) {
        Consumer<Usage> listener = settings.usageListener();
        Usage usage = budget == null ? null : budget.usage();
        try {
            if (listener != null && usage != null && usage.steps() > 0) {
                listener.accept(usage);
            }
        } catch (RuntimeException e) {
            System.getLogger("io.donguri").log(System.Logger.Level.WARNING, "The usage listener failed.", e);
        }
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
        if (original != null) {
            return original.releases();
        }
        Releases pending = releases;
        if (pending == null) {
            pending = new Releases();
            releases = pending;
        }
        return pending;
    }
}
