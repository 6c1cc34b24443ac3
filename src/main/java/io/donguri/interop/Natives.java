package io.donguri.interop;

import io.donguri.api.NamedFunction;
import io.donguri.api.NativeFunction;
import io.donguri.runtime.value.ScriptObject;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One realm's script objects for native functions, classes and instances: the same one each time Java hands one in. It
 * has a lock of its own, since {@code copyIn} asks without the realm's turn. */
final class Natives {
    private final HostRealm realm;
    private final Guest guest;
    private final Map<Class<?>, ScriptObject> classes = new HashMap<>();

    /** By the identity of the Java object, which the script object keeps alive. */
    private final WeakValues<ScriptObject> wrappers = new WeakValues<>();

    Natives(HostRealm realm) {
        this.realm = realm;
        this.guest = realm.embedding.guest;
    }

    synchronized ScriptObject function(NativeFunction function) {
        ScriptObject wrapper = wrappers.get(function);
        if (wrapper == null) {
            wrapper = guest.newFunction(
                    function instanceof NamedFunction named ? realm.profile.toScript(named.name()) : "native",
                    (frame, self, arguments) -> {
                        CallInProgress call = new CallInProgress(frame, self, arguments);
                        Object result = Outside.run(frame, () -> function.call(call));
                        if (call.hasSuspension()) {
                            return call.suspendAfter(result);
                        }
                        return result == null
                                ? guest.language().nothing()
                                : Conversions.resultToScript(HostRealm.of(frame), result);
                    });
            wrapper.setView(function);
            wrappers.put(function, wrapper);
        }
        return wrapper;
    }

    synchronized ScriptObject scriptClass(NativeType type) {
        ScriptObject scriptClass = classes.get(type.javaClass);
        if (scriptClass == null) {
            NativeType parent = type.parent();
            scriptClass = guest.newClass(realm, type, parent == null ? null : scriptClass(parent));
            scriptClass.setView(type.javaClass);
            realm.leaveToCollector(scriptClass);
            classes.put(type.javaClass, scriptClass);
            realm.markState();
        }
        return scriptClass;
    }

    synchronized ScriptObject instance(Object object) {
        NativeType type =
                Objects.requireNonNull(JavaClasses.of(object.getClass()).nativeType());
        ScriptObject scriptClass = scriptClass(type);
        ScriptObject instance = wrappers.get(object);
        if (instance == null) {
            instance = guest.newInstance(scriptClass);
            Objects.requireNonNull(guest.peersOf(instance)).add(new Peer(object, null));
            wrappers.put(object, instance);
        }
        // Java may be about to store it.
        realm.leaveToCollector(instance);
        return instance;
    }

    @Nullable
    ScriptObject knownInstance(Object object) {
        return wrappers.get(object);
    }

    /** For an object whose instance has ended. */
    void forget(Object object) {
        wrappers.remove(object);
    }

    /** Pairs an instance that a script is constructing with its new Java object. */
    Peer adopt(NativeType type, ScriptObject instance, Object object) {
        Peer peer = new Peer(object, type.releaseHook);
        wrappers.put(object, instance);
        if (type.releaseHook != null) {
            realm.embedding.releases().add(instance, peer);
        }
        return peer;
    }
}
