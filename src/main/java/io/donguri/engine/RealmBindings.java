package io.donguri.engine;

import io.donguri.api.DonguriException;
import io.donguri.api.UncheckedScriptException;
import io.donguri.interop.Conversions;
import io.donguri.interop.GlobalProperties;
import io.donguri.interop.HostRealm;
import io.donguri.interop.InRealm;
import io.donguri.interop.LiveEntries;
import io.donguri.runtime.ScriptError;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.script.Bindings;
import javax.script.ScriptEngine;
import org.jspecify.annotations.Nullable;

/**
 * The engine's own Bindings: the slots of a realm's root object that have names for keys. Scripts reach them through
 * inline caches, and Java takes the realm's turn. For a TJS2 property, {@code get} and {@code put} run its getter and setter.
 */
final class RealmBindings extends AbstractMap<String, @Nullable Object> implements Bindings, InRealm {
    /** A value that Java put, and the number or string that scripts see in its place. */
    private record Converted(Object original, Object forScripts) {}

    final HostRealm realm;

    /** So that {@code get} gives back the {@code Integer} or {@code BigDecimal} that was put, until a script assigns. */
    private @Nullable Map<String, Converted> converted;

    /** What Java last put under {@link ScriptEngine#FILENAME}. */
    private volatile @Nullable Object fileNameGiven;

    RealmBindings(HostRealm realm) {
        this.realm = realm;
    }

    @Override
    public HostRealm realm() {
        return realm;
    }

    static String checkedName(@Nullable Object key) {
        String name = (String) Objects.requireNonNull(key, "a name cannot be null");
        if (name.isEmpty()) {
            throw new IllegalArgumentException("a name cannot be empty");
        }
        return name;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        String name = checkedName(key);
        realm.lock();
        try {
            return realm.root.slot(realm.profile.toScript(name)) != null;
        } finally {
            realm.unlock();
        }
    }

    /** What any Bindings hold for a script of that realm. A property stays one, if the script can run it. */
    static @Nullable Object stored(Bindings bindings, String name, HostRealm reader) {
        return bindings instanceof RealmBindings own && own.realm.embedding.isLike(reader.embedding)
                ? own.stored(name)
                : bindings.get(name);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        Object value = stored(checkedName(key));
        return value != null && GlobalProperties.isProperty(value) ? GlobalProperties.get(value) : value;
    }

    /** Listing the Bindings must not fail because one property cannot be read. That one stands for itself. */
    private @Nullable Object listed(String name) {
        try {
            return get(name);
        } catch (UncheckedScriptException e) {
            if (e.getCause().kind() == DonguriException.Kind.STOPPED) {
                throw e;
            }
            return stored(name);
        }
    }

    private @Nullable Object stored(String name) {
        realm.lock();
        try {
            return toJava(name, realm.root.slot(realm.profile.toScript(name)));
        } finally {
            realm.unlock();
        }
    }

    @Override
    public @Nullable Object put(String key, @Nullable Object value) {
        String name = checkedName(key);
        Object previous;
        realm.lock();
        try {
            String slot = realm.profile.toScript(name);
            previous = toJava(name, realm.root.slot(slot));
            if (previous == null || !GlobalProperties.isProperty(previous)) {
                Object forScripts = Conversions.toScript(realm, value);
                realm.root.putSlot(slot, forScripts);
                remember(name, value, forScripts);
                return previous;
            }
        } catch (ScriptError e) {
            throw new IllegalArgumentException("cannot put '" + name + "': " + e.message(), e.getCause());
        } finally {
            realm.unlock();
        }
        GlobalProperties.set(previous, value);
        // Only the getter knows the old value, and an assignment does not run it.
        return null;
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
        String name = checkedName(key);
        realm.lock();
        try {
            Object previous = toJava(name, realm.root.removeSlot(realm.profile.toScript(name)));
            remember(name, null, name);
            return previous;
        } finally {
            realm.unlock();
        }
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return names().size();
            }

            @Override
            public Iterator<Entry<String, @Nullable Object>> iterator() {
                return new LiveEntries<>(RealmBindings.this, names(), RealmBindings.this::listed);
            }
        };
    }

    /** The name for a script that is about to be compiled, which must not wait for one that is running. */
    @Nullable
    Object fileName() {
        if (!realm.lockIfFree()) {
            return fileNameGiven;
        }
        try {
            return toJava(ScriptEngine.FILENAME, realm.root.slot(ScriptEngine.FILENAME));
        } finally {
            realm.unlock();
        }
    }

    private List<String> names() {
        realm.lock();
        try {
            List<String> names = new ArrayList<>();
            for (Object key : realm.root.slotKeys()) {
                if (key instanceof String name && !name.isEmpty()) {
                    names.add(realm.profile.toJava(name));
                }
            }
            return names;
        } finally {
            realm.unlock();
        }
    }

    private void remember(String name, @Nullable Object value, Object forScripts) {
        if (name.equals(ScriptEngine.FILENAME)) {
            fileNameGiven = value;
        }
        if (value != forScripts
                && (value instanceof Number || value instanceof Boolean || value instanceof Character)) {
            if (converted == null) {
                converted = new HashMap<>();
            }
            converted.put(name, new Converted(value, forScripts));
        } else if (converted != null) {
            converted.remove(name);
        }
    }

    private @Nullable Object toJava(String name, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        Converted known = converted == null ? null : converted.get(name);
        return known != null && known.forScripts == value ? known.original : Conversions.toJava(realm, value);
    }
}
