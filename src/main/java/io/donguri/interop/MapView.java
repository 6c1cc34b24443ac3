package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.ScriptObject;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table, dictionary or instance as a live map. Looking up a key does what the script's {@code object[key]} does, so it
 * also finds inherited members and runs properties; iteration covers the object's own members.
 */
class MapView extends AbstractMap<@Nullable Object, @Nullable Object> implements View {
    final HostRealm realm;
    final ScriptObject target;

    MapView(HostRealm realm, ScriptObject target) {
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

    @Override
    public final boolean containsKey(@Nullable Object key) {
        return realm.enterUnchecked(frame -> find(frame, key) != null);
    }

    @Override
    public final @Nullable Object get(@Nullable Object key) {
        return realm.enterUnchecked(frame -> valueAt(frame, key));
    }

    @Override
    public final @Nullable Object put(@Nullable Object key, @Nullable Object value) {
        return realm.enterUnchecked(frame -> {
            Object previous = valueAt(frame, key);
            realm.language.putMember(
                    frame, target, Conversions.toScript(realm, key), Conversions.toScript(realm, value));
            return previous;
        });
    }

    @Override
    public final @Nullable Object remove(@Nullable Object key) {
        return realm.enterUnchecked(frame -> {
            Object previous = find(frame, key);
            if (previous == null) {
                return null;
            }
            realm.language.removeMember(frame, target, Conversions.toScript(realm, key));
            return Conversions.toJava(realm, previous);
        });
    }

    @Override
    public final int size() {
        return realm.enterUnchecked(frame -> realm.language.memberCount(frame, target));
    }

    @Override
    public final Set<Entry<@Nullable Object, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return MapView.this.size();
            }

            @Override
            public Iterator<Entry<@Nullable Object, @Nullable Object>> iterator() {
                return new LiveEntries<>(
                        MapView.this,
                        realm.enterUnchecked(frame -> realm.language.memberKeys(frame, target).stream()
                                .map(key -> Conversions.toJava(realm, key))
                                .toList()));
            }
        };
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other || (isData() && super.equals(other));
    }

    @Override
    public final int hashCode() {
        return isData() ? super.hashCode() : System.identityHashCode(this);
    }

    @Override
    public final String toString() {
        return Display.of(this);
    }

    private boolean isData() {
        return target != realm.root && realm.embedding.guest.isTable(target);
    }

    private @Nullable Object find(Frame frame, @Nullable Object key) {
        return key == null ? null : realm.language.findMember(frame, target, Conversions.toScript(realm, key));
    }

    private @Nullable Object valueAt(Frame frame, @Nullable Object key) {
        Object value = find(frame, key);
        return value == null ? null : Conversions.toJava(realm, value);
    }
}
