package io.donguri.engine;

import io.donguri.interop.Absent;
import io.donguri.interop.Conversions;
import io.donguri.interop.HostRealm;
import io.donguri.interop.JavaErrors;
import io.donguri.runtime.HostScope;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javax.script.Bindings;
import org.jspecify.annotations.Nullable;

/** The host's Bindings as a realm sees them: read and written through, one name at a time. */
class BindingsScope implements HostScope {
    final Bindings bindings;

    private final HostRealm realm;

    BindingsScope(HostRealm realm, Bindings bindings) {
        this.realm = realm;
        this.bindings = bindings;
    }

    @Override
    public @Nullable Object get(String key) {
        String name = realm.profile.toJava(key);
        try {
            return bindings.containsKey(name)
                    ? Conversions.toScript(realm, RealmBindings.stored(bindings, name, realm))
                    : null;
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
    }

    @Override
    public boolean contains(String key) {
        String name = realm.profile.toJava(key);
        try {
            return bindings.containsKey(name);
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
    }

    @Override
    public boolean put(String key, Object value) {
        String name = realm.profile.toJava(key);
        try {
            bindings.put(name, value == Nil.VOID ? Absent.VOID : Conversions.toJava(realm, value));
        } catch (UnsupportedOperationException e) {
            return false;
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
        if (value instanceof ScriptObject) {
            stored();
        }
        return true;
    }

    /** The Bindings now hold an object of this realm. */
    void stored() {}

    @Override
    public void remove(String key) {
        String name = realm.profile.toJava(key);
        try {
            if (bindings.containsKey(name)) {
                bindings.remove(name);
            }
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
    }

    @Override
    public Collection<String> names() {
        try {
            List<String> names = new ArrayList<>(bindings.keySet());
            names.removeIf(name -> name == null || name.isEmpty());
            if (realm.profile.byteStrings()) {
                names.replaceAll(realm.profile::toScript);
            }
            return names;
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
    }
}
