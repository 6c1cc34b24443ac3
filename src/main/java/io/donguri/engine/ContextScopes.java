package io.donguri.engine;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static javax.script.ScriptContext.GLOBAL_SCOPE;

import io.donguri.interop.Conversions;
import io.donguri.interop.HostRealm;
import io.donguri.interop.JavaErrors;
import io.donguri.runtime.HostScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import javax.script.Bindings;
import javax.script.ScriptContext;
import javax.script.SimpleScriptContext;
import org.jspecify.annotations.Nullable;

/**
 * All of a context's scopes but ENGINE_SCOPE, lowest number first. The context is asked on each use, so a function that
 * Java keeps sees Bindings that were set after it was defined. Scripts never write here.
 */
final class ContextScopes implements HostScope {
    private static final int[] ONLY_GLOBAL = {GLOBAL_SCOPE};

    final ScriptContext context;
    private final HostRealm realm;

    ContextScopes(HostRealm realm, ScriptContext context) {
        this.realm = realm;
        this.context = context;
    }

    @Override
    public @Nullable Object get(String key) {
        String name = realm.profile.toJava(key);
        try {
            for (int scope : scopes()) {
                Bindings bindings = bindingsOf(scope);
                if (holds(scope, bindings, name)) {
                    return Conversions.toScript(
                            realm,
                            bindings == null
                                    ? context.getAttribute(name, scope)
                                    : RealmBindings.stored(bindings, name, realm));
                }
            }
            return null;
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
    }

    @Override
    public boolean contains(String key) {
        String name = realm.profile.toJava(key);
        try {
            for (int scope : scopes()) {
                if (holds(scope, bindingsOf(scope), name)) {
                    return true;
                }
            }
            return false;
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
    }

    @Override
    public boolean put(String name, Object value) {
        return false;
    }

    @Override
    public void remove(String name) {}

    @Override
    public Collection<String> names() {
        List<String> names = new ArrayList<>();
        for (int scope : scopes()) {
            Bindings bindings = bindingsOf(scope);
            if (bindings != null) {
                names.addAll(new BindingsScope(realm, bindings).names());
            }
        }
        return names;
    }

    private boolean holds(int scope, @Nullable Bindings bindings, String name) {
        if (bindings != null) {
            return bindings.containsKey(name);
        }
        return scope != GLOBAL_SCOPE && context.getAttribute(name, scope) != null;
    }

    /** Null also for a scope that the context serves only through {@code getAttribute}. */
    private @Nullable Bindings bindingsOf(int scope) {
        try {
            return context.getBindings(scope);
        } catch (IllegalArgumentException | UnsupportedOperationException hasNoBindings) {
            return null;
        }
    }

    private int[] scopes() {
        if (context instanceof DefaultContext || context.getClass() == SimpleScriptContext.class) {
            return ONLY_GLOBAL;
        }
        List<Integer> listed = context.getScopes();
        if (listed == null || listed.isEmpty()) {
            return ONLY_GLOBAL;
        }
        int[] scopes = new int[listed.size()];
        int count = 0;
        for (int scope : listed) {
            if (scope != ENGINE_SCOPE) {
                scopes[count++] = scope;
            }
        }
        Arrays.sort(scopes, 0, count);
        return Arrays.copyOf(scopes, count);
    }
}
