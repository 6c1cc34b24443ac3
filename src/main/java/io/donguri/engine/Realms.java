package io.donguri.engine;

import io.donguri.interop.Embedding;
import io.donguri.interop.HostRealm;
import io.donguri.interop.WeakValues;
import io.donguri.runtime.Console;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.script.Bindings;
import org.jspecify.annotations.Nullable;

/**
 * Finds the realm of an ENGINE_SCOPE Bindings. The engine's own Bindings carry theirs. Any others get a new one for each
 * run, which costs a few small objects, until a run leaves something behind; from then on the realm is remembered in a
 * weak side table, since nothing may be stored in the Bindings.
 */
final class Realms {
    private static final int RECENT = 32;

    private volatile @Nullable WeakValues<HostRealm> remembered;

    /**
     * Script objects in the Bindings keep their realm alive, but constants and overlays have nothing to do that for them.
     * So the newest such realms stay until memory is short, which carries a prelude over to the script that follows it.
     */
    private @Nullable Deque<SoftReference<HostRealm>> recent;

    /** Gives the realm, {@linkplain HostRealm#join joined}. Pair it with {@link #part} in a finally block. */
    HostRealm join(Bindings bindings, Embedding embedding, Console console) {
        if (bindings instanceof RealmBindings own && own.realm.embedding.isLike(embedding)) {
            return own.realm;
        }
        HostRealm known = rememberedFor(bindings, embedding);
        if (known != null) {
            return known.join(false);
        }
        HostRealm realm = HostRealm.over(bindings, embedding, console);
        realm.setEngineScope(new EngineScope(realm, bindings));
        realm = realm.join(true);
        // A run that ended in the meantime may have left its realm.
        known = rememberedFor(bindings, embedding);
        if (known == null || known == realm) {
            return realm;
        }
        known.join(false);
        realm.part();
        return known;
    }

    private @Nullable HostRealm rememberedFor(Bindings bindings, Embedding embedding) {
        WeakValues<HostRealm> table = remembered;
        HostRealm realm = table == null ? null : table.get(bindings);
        return realm != null && realm.embedding.isLike(embedding) ? realm : null;
    }

    void part(HostRealm realm) {
        try {
            if (realm.hasState() && realm.engineScope() instanceof EngineScope scope && !scope.isRecent) {
                scope.isRecent = true;
                scope.stored();
                keepAWhile(realm);
            }
        } finally {
            realm.part();
        }
    }

    private synchronized void keepAWhile(HostRealm realm) {
        if (recent == null) {
            recent = new ArrayDeque<>();
        }
        if (recent.size() == RECENT) {
            recent.removeFirst();
        }
        recent.addLast(new SoftReference<>(realm));
    }

    private WeakValues<HostRealm> table() {
        WeakValues<HostRealm> table = remembered;
        return table != null ? table : newTable();
    }

    private synchronized WeakValues<HostRealm> newTable() {
        WeakValues<HostRealm> table = remembered;
        if (table == null) {
            table = new WeakValues<>();
            remembered = table;
        }
        return table;
    }

    /** Remembers its realm once the Bindings hold one of its objects. */
    private final class EngineScope extends BindingsScope {
        private final HostRealm realm;
        private boolean isRemembered;
        private boolean isRecent;

        EngineScope(HostRealm realm, Bindings bindings) {
            super(realm, bindings);
            this.realm = realm;
        }

        @Override
        void stored() {
            if (!isRemembered) {
                isRemembered = true;
                table().put(bindings, realm);
            }
        }
    }
}
