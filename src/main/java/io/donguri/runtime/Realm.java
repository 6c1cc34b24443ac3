package io.donguri.runtime;

import io.donguri.runtime.memory.MemoryAccount;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.SlotMap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One set of globals. A global is looked for in four layers:
 *
 * <ol>
 *   <li>the slots of the {@link #root} object, where inline caches find it;
 *   <li>the host's own ENGINE_SCOPE bindings, if it brought any. The root then holds only what they refuse;
 *   <li>GLOBAL_SCOPE and any further scopes of the context, which are never written;
 *   <li>the built-ins, each made on first use.
 * </ol>
 *
 * <p>Nothing is copied from one layer into another. So a new realm costs a few small objects, which lets a host bring
 * fresh Bindings to every call, and the host's Bindings never hold anything that a script did not store there.
 */
@Unweighed
public class Realm {
    /** Marks a built-in that the script deleted. */
    private static final Object DELETED = new Object();

    public final Language language;
    public final Settings settings;

    /** The root table or global object. */
    public final SlotMap root;

    /** Null unless the language counts references here. */
    public final @Nullable Lifetimes lifetimes;

    /** Whether a script here may look at the locals of its callers, which must then stay in their frames. */
    public boolean showsLocals;

    /** Null without {@code limit.memory}. */
    protected final @Nullable MemoryAccount memory;

    private CodeOptions codeOptions;
    private @Nullable SlotMap lastResorts;
    private @Nullable HostScope engineScope;
    private @Nullable HostScope globalScope;
    /** Replaced on each change, so that a thread without the realm's turn may ask for a built-in too. */
    private volatile @Nullable SlotMap builtins;

    private boolean hasState;

    @SuppressWarnings("this-escape") // The root only keeps the reference.
    public Realm(Language language, Settings settings) {
        this.language = language;
        this.settings = settings;
        this.codeOptions = settings.code();
        this.memory = settings.limits().memory() == Limits.NONE
                ? null
                : new MemoryAccount(settings.limits().memory());
        this.showsLocals = codeOptions.showsLocals();
        this.lifetimes = language.newLifetimes(settings.code());
        this.root = language.newRoot(this);
        leaveToCollector(root);
    }

    /** To be called for a value that is kept where no reference is counted. It needs no turn. */
    public final void leaveToCollector(Object value) {
        if (lifetimes != null) {
            lifetimes.leaveToCollector(value);
        }
    }

    /** What code compiled here from now on depends on. At first they are the engine's. */
    public CodeOptions codeOptions() {
        return codeOptions;
    }

    public void setCodeOptions(CodeOptions options) {
        codeOptions = options;
        markState();
    }

    /** The realm whose definitions code compiled here is meant for: this one, unless it stands in for a busy one. */
    public Realm owner() {
        return this;
    }

    public void setEngineScope(HostScope scope) {
        engineScope = scope;
        if (memory != null) {
            memory.expectGlobals();
        }
    }

    /** Whether this thread may look into the realm's objects now. */
    public boolean hasTurn() {
        return true;
    }

    /** All the values that the realm keeps alive, besides those in its root's own slots. */
    public void forEachKeptValue(Consumer<@Nullable Object> action) {
        action.accept(builtins);
        action.accept(lastResorts);
        HostScope scope = engineScope;
        if (scope != null) {
            for (String name : scope.names()) {
                action.accept(scope.get(name));
            }
        }
    }

    /**
     * One of Donguri's own built-ins that the language's reference lacks; null if there is none of that name. It is no
     * global, and is asked for only where reading a global would otherwise fail. So a script that tests for the name,
     * and then brings its own, does as it would on the reference.
     */
    public @Nullable Object lastResort(String name) {
        Object value = lastResorts == null ? null : lastResorts.slot(name);
        if (value == null) {
            value = language.newLastResort(this, name);
            if (value != null) {
                lastResorts = lastResorts == null ? new SlotMap() : lastResorts;
                lastResorts.putSlot(name, value);
                leaveToCollector(value);
            }
        }
        return value;
    }

    public @Nullable HostScope engineScope() {
        return engineScope;
    }

    public @Nullable HostScope globalScope() {
        return globalScope;
    }

    public void setGlobalScope(@Nullable HostScope scope) {
        globalScope = scope;
    }

    /** Notes that this realm holds something that the host's bindings do not, and that a later run may need. */
    public void markState() {
        hasState = true;
    }

    public boolean hasState() {
        return hasState;
    }

    public @Nullable Object findGlobal(Object key) {
        Object value = root.slot(key);
        return value == null && key instanceof String name ? findBeyondRoot(name) : value;
    }

    /** For a name that the root's own slots are known to lack. */
    public @Nullable Object findBeyondRoot(String name) {
        Object value = findInHost(name);
        return value != null ? value : builtin(name);
    }

    /** The same for a call site, which caches the place of a built-in. */
    public @Nullable Object findBeyondRoot(SlotCache cache) {
        Object value = findInHost(cache.name);
        return value != null ? value : builtin(cache);
    }

    /** For a name that the root's own slots lack: the built-in, if the host surely has nothing of that name. */
    @Pure
    public @Nullable Object unhiddenBuiltin(SlotCache cache) {
        if (engineScope != null || (globalScope != null && !globalScope.surelyLacks(cache.name))) {
            return null;
        }
        return builtin(cache);
    }

    private @Nullable Object builtin(SlotCache cache) {
        SlotMap made = builtins;
        int position = made == null ? -1 : SlotCache.find(cache, made);
        if (made != null && position >= 0 && made.values[position] != DELETED) {
            return made.values[position];
        }
        return builtin(cache.name);
    }

    private @Nullable Object findInHost(String name) {
        if (name.isEmpty()) {
            return null;
        }
        Object value = engineScope == null ? null : engineScope.get(name);
        return value == null && globalScope != null ? globalScope.get(name) : value;
    }

    /** Unlike {@link #findGlobal}, this does not make the host resolve the value. */
    public boolean hasGlobal(Object key) {
        return isDefined(key) || (key instanceof String name && !name.isEmpty() && builtin(name) != null);
    }

    /** Whether a script or the host has defined the global, as opposed to its being a built-in or absent. */
    public boolean isDefined(Object key) {
        if (root.slot(key) != null) {
            return true;
        }
        return key instanceof String name
                && !name.isEmpty()
                && ((engineScope != null && engineScope.contains(name))
                        || (globalScope != null && globalScope.contains(name)));
    }

    /** Creates or assigns a global. A GLOBAL_SCOPE variable or built-in of that name is hidden, not changed. */
    public void putGlobal(Object key, Object value) {
        if (engineScope != null
                && key instanceof String name
                && !name.isEmpty()
                && root.slot(key) == null
                && engineScope.put(name, value)) {
            return;
        }
        root.putSlot(key, value);
        hasState = true;
    }

    /** Returns the value that the global had, or null. A GLOBAL_SCOPE variable stays. */
    public @Nullable Object removeGlobal(Object key) {
        Object removed = findGlobal(key);
        root.removeSlot(key);
        if (removed != null && key instanceof String name && !name.isEmpty()) {
            if (engineScope != null) {
                engineScope.remove(name);
            }
            if (builtin(name) != null) {
                putBuiltin(name, DELETED);
            }
        }
        return removed;
    }

    /** The keys of all four layers. */
    public List<Object> globalKeys() {
        Set<String> outer = new LinkedHashSet<>();
        if (engineScope != null) {
            outer.addAll(engineScope.names());
        }
        if (globalScope != null) {
            outer.addAll(globalScope.names());
        }
        for (String name : language.builtinNames()) {
            if (madeBuiltin(name) != DELETED) {
                outer.add(name);
            }
        }
        List<Object> keys = new ArrayList<>(root.slotKeys());
        for (String name : outer) {
            if (root.slot(name) == null) {
                keys.add(name);
            }
        }
        return keys;
    }

    /** This realm's instance of a built-in, whatever hides it; null if there is none or it was deleted. */
    public @Nullable Object builtin(String name) {
        Object value = madeBuiltin(name);
        if (value == null) {
            value = language.newBuiltin(this, name);
            if (value != null) {
                value = putBuiltin(name, value);
            }
        }
        return value == DELETED ? null : value;
    }

    private @Nullable Object madeBuiltin(String name) {
        SlotMap made = builtins;
        return made == null ? null : made.slot(name);
    }

    /** Gives the value that the name has now. Of two threads that made one, the first wins. */
    private synchronized Object putBuiltin(String name, Object value) {
        SlotMap made = builtins;
        Object earlier = madeBuiltin(name);
        if (earlier != null && value != DELETED) {
            return earlier;
        }
        SlotMap changed = new SlotMap();
        if (made != null) {
            changed.copySlotsFrom(made);
        }
        changed.putSlot(name, value);
        builtins = changed;
        return value;
    }
}
