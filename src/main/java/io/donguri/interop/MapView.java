package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table, dictionary or instance as a live map. Looking up a key does what the script's {@code object[key]} does, so it
 * also finds inherited members and runs properties; iteration covers the object's own members.
 */
@SuppressWarnings("serial") // It is never written itself.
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
    public final boolean containsValue(@Nullable Object value) {
        return Contents.indexOf(realm, this, value, false) >= 0;
    }

    @Override
    public final @Nullable Object get(@Nullable Object key) {
        return realm.enterUnchecked(frame -> valueAt(frame, key));
    }

    @Override
    public final @Nullable Object put(@Nullable Object key, @Nullable Object value) {
        return realm.enterUnchecked(frame -> {
            // An assignment runs no getter.
            boolean isProperty = key != null && realm.embedding.guest.isProperty(target, key);
            Object previous = isProperty ? null : valueAt(frame, key);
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
        return new Entries();
    }

    @Override
    public final Set<@Nullable Object> keySet() {
        return new Keys(super.keySet());
    }

    @Override
    public final Collection<@Nullable Object> values() {
        return new Values(super.values());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other || (isData() && other instanceof Map<?, ?> && Contents.equal(realm, this, other));
    }

    @Override
    public final int hashCode() {
        return isData() ? Contents.hash(realm, this) : System.identityHashCode(this);
    }

    @Override
    public final String toString() {
        return Display.of(this);
    }

    final @Nullable Object writeReplace() {
        return PlainCopy.of(this);
    }

    /** Whether it is equal by its contents. */
    final boolean isData() {
        return target != realm.root && realm.embedding.guest.isTable(target);
    }

    /** The keys and values in turn. */
    final @Nullable Object[] items(Frame frame) {
        List<Object> keys = realm.language.memberKeys(frame, target);
        Object[] items = new Object[2 * keys.size()];
        for (int i = 0; i < keys.size(); i++) {
            Object value = realm.language.findMember(frame, target, keys.get(i));
            items[2 * i] = keys.get(i);
            items[2 * i + 1] = value == null ? Nil.NULL : value;
            frame.run.work(1);
        }
        return Conversions.toJava(realm, items);
    }

    private @Nullable Object find(Frame frame, @Nullable Object key) {
        return key == null ? null : realm.language.findMember(frame, target, Conversions.toScript(realm, key));
    }

    private @Nullable Object valueAt(Frame frame, @Nullable Object key) {
        Object value = find(frame, key);
        return value == null ? null : Conversions.toJava(realm, value);
    }

    /** These three differ from the inherited ones only in keeping to the limits as a whole, not item by item. */
    private final class Entries extends AbstractSet<Entry<@Nullable Object, @Nullable Object>> {
        @Override
        public int size() {
            return MapView.this.size();
        }

        @Override
        public Iterator<Entry<@Nullable Object, @Nullable Object>> iterator() {
            List<@Nullable Object> keys = realm.enterUnchecked(frame -> Arrays.asList(Conversions.toJava(
                    realm, realm.language.memberKeys(frame, target).toArray())));
            return new LiveEntries<>(MapView.this, keys, MapView.this::get);
        }

        @Override
        public boolean contains(@Nullable Object wanted) {
            return wanted instanceof Entry<?, ?> entry
                    && containsKey(entry.getKey())
                    && Objects.equals(get(entry.getKey()), entry.getValue());
        }

        @Override
        @SuppressWarnings("EqualsHashCode") // It gives what the inherited one would.
        public int hashCode() {
            return Contents.hash(realm, MapView.this);
        }

        @Override
        public String toString() {
            return Display.ofItems(realm, this, true);
        }
    }

    private final class Keys extends AbstractSet<@Nullable Object> {
        private final Set<@Nullable Object> inherited;

        Keys(Set<@Nullable Object> inherited) {
            this.inherited = inherited;
        }

        @Override
        public int size() {
            return inherited.size();
        }

        @Override
        public Iterator<@Nullable Object> iterator() {
            return inherited.iterator();
        }

        @Override
        public boolean contains(@Nullable Object key) {
            return containsKey(key);
        }

        @Override
        public String toString() {
            return Display.ofItems(realm, this, false);
        }
    }

    private final class Values extends AbstractCollection<@Nullable Object> {
        private final Collection<@Nullable Object> inherited;

        Values(Collection<@Nullable Object> inherited) {
            this.inherited = inherited;
        }

        @Override
        public int size() {
            return inherited.size();
        }

        @Override
        public Iterator<@Nullable Object> iterator() {
            return inherited.iterator();
        }

        @Override
        public boolean contains(@Nullable Object value) {
            return containsValue(value);
        }

        @Override
        public String toString() {
            return Display.ofItems(realm, this, false);
        }
    }
}
