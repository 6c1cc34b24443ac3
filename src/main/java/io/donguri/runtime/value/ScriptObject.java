package io.donguri.runtime.value;

import org.jspecify.annotations.Nullable;

/**
 * A value with identity that belongs to a script language. A value is one of these, a {@link Long}, {@link Double},
 * {@link Boolean}, {@link String}, {@link Rope}, {@link StandIn} or {@link Nil}; anything else is an object of the
 * host.
 */
public abstract class ScriptObject {
    /** Few objects need either of these, so they share one field. A subclass may keep more there. */
    public static class Companions {
        private @Nullable Object view;
        private @Nullable Object weakReference;
    }

    private @Nullable Companions companions;

    protected ScriptObject() {}

    /** The one object by which Java knows this value, if it has been made. */
    public final @Nullable Object view() {
        return companions == null ? null : companions.view;
    }

    public final void setView(Object view) {
        companions().view = view;
    }

    /** The one weak reference that scripts have to this value, if it has been made. */
    public final @Nullable Object weakReference() {
        return companions == null ? null : companions.weakReference;
    }

    public final void setWeakReference(Object weakReference) {
        companions().weakReference = weakReference;
    }

    public final @Nullable Companions existingCompanions() {
        return companions;
    }

    /** The new ones take over what the old ones had. */
    public final void setCompanions(Companions replacement) {
        replacement.view = view();
        replacement.weakReference = weakReference();
        companions = replacement;
    }

    private Companions companions() {
        if (companions == null) {
            companions = new Companions();
        }
        return companions;
    }
}
