package io.donguri.engine;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static javax.script.ScriptContext.GLOBAL_SCOPE;

import io.donguri.interop.Conversions;
import io.donguri.interop.HostRealm;
import io.donguri.interop.JavaErrors;
import io.donguri.runtime.HostScope;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import javax.script.Bindings;
import javax.script.ScriptContext;
import javax.script.SimpleBindings;
import javax.script.SimpleScriptContext;
import org.jspecify.annotations.Nullable;

/**
 * All of a context's scopes but ENGINE_SCOPE, lowest number first. The context is asked on each use, so a function that
 * Java keeps sees Bindings that were set after it was defined. Scripts never write here.
 */
abstract class ContextScopes implements HostScope {
    private static final int[] ONLY_GLOBAL = {GLOBAL_SCOPE};

    private final HostRealm realm;

    private ContextScopes(HostRealm realm) {
        this.realm = realm;
    }

    /** The scopes of a context that the realm prints to, and so keeps anyway. */
    static ContextScopes of(HostRealm realm, ScriptContext context) {
        return realm.globalScope() instanceof Kept last && last.context == context ? last : new Kept(realm, context);
    }

    /** The scopes of a request's context that has borrowed the engine's globals, which outlive the request. */
    static ContextScopes ofVisitor(HostRealm realm, ScriptContext context) {
        return new Visiting(realm, context);
    }

    abstract ScriptContext context();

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
                                    ? context().getAttribute(name, scope)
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
    public boolean surelyLacks(String name) {
        ScriptContext context = context();
        if (!(context instanceof DefaultContext || context.getClass() == SimpleScriptContext.class)) {
            return false;
        }
        Bindings global = context.getBindings(GLOBAL_SCOPE);
        return global == null
                || (global.getClass() == SimpleBindings.class
                        && (global.isEmpty() || !global.containsKey(realm.profile.toJava(name))));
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
        return scope != GLOBAL_SCOPE && context().getAttribute(name, scope) != null;
    }

    /** Null also for a scope that the context serves only through {@code getAttribute}. */
    private @Nullable Bindings bindingsOf(int scope) {
        try {
            return context().getBindings(scope);
        } catch (IllegalArgumentException | UnsupportedOperationException hasNoBindings) {
            return null;
        }
    }

    private int[] scopes() {
        ScriptContext context = context();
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

    private static final class Kept extends ContextScopes {
        private final ScriptContext context;

        Kept(HostRealm realm, ScriptContext context) {
            super(realm);
            this.context = context;
        }

        @Override
        ScriptContext context() {
            return context;
        }
    }

    /** Once the host has dropped the context, with its writers, only its GLOBAL_SCOPE remains. */
    private static final class Visiting extends ContextScopes {
        private final WeakReference<ScriptContext> context;
        private final ScriptContext remains;

        Visiting(HostRealm realm, ScriptContext context) {
            super(realm);
            this.context = new WeakReference<>(context);
            this.remains = new DefaultContext(realm.embedding, new SimpleBindings());
            remains.setBindings(context.getBindings(GLOBAL_SCOPE), GLOBAL_SCOPE);
        }

        @Override
        ScriptContext context() {
            ScriptContext live = context.get();
            return live != null ? live : remains;
        }
    }
}
