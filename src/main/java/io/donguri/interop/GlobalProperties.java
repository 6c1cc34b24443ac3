package io.donguri.interop;

import io.donguri.runtime.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** Java's {@code get} and {@code put} of a global that is a TJS2 property, which run its getter and its setter. */
public final class GlobalProperties {
    private GlobalProperties() {}

    /** Whether a value that Bindings hold is a property. */
    public static boolean isProperty(@Nullable Object stored) {
        return stored instanceof ObjectView view && view.realm.embedding.guest.isProperty(view.target);
    }

    /** For what {@link #isProperty} accepts. */
    public static @Nullable Object get(Object stored) {
        ObjectView view = (ObjectView) stored;
        HostRealm realm = view.realm;
        return realm.enterUnchecked(
                frame -> Conversions.toJava(realm, realm.embedding.guest.getProperty(frame, view.target)));
    }

    /** For what {@link #isProperty} accepts. */
    public static void set(Object stored, @Nullable Object value) {
        HostRealm realm = ((ObjectView) stored).realm;
        ScriptObject property = ((ObjectView) stored).target;
        realm.enterUnchecked(frame -> {
            realm.embedding.guest.setProperty(frame, property, Conversions.toScript(realm, value));
            return true;
        });
    }
}
