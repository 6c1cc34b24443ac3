package io.donguri.interop;

import io.donguri.runtime.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** The view of an object that is neither a list nor a map. */
@SuppressWarnings("serial") // It is never written itself.
class ObjectView implements View {
    final HostRealm realm;
    final ScriptObject target;

    ObjectView(HostRealm realm, ScriptObject target) {
        this.realm = realm;
        this.target = target;
    }

    @Override
    public final HostRealm realm() {
        return realm;
    }

    @Override
    public final ScriptObject target() {
        return target;
    }

    /** A value that realms share, or that its language makes anew on each use, has several views. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof ObjectView view && view.target.equals(target);
    }

    @Override
    public final int hashCode() {
        return target.hashCode();
    }

    @Override
    public final String toString() {
        return Display.of(this);
    }

    final @Nullable Object writeReplace() {
        return PlainCopy.of(this);
    }
}
