package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.api.UncheckedScriptException;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Implements a Java interface by a script function, or by the methods of a script object. Those are looked up on each
 * call, so a script may redefine them. A built-in that happens to have a method's name is not the script's, and does not
 * count.
 */
public final class InterfaceProxy implements InvocationHandler {
    private static final Object UNDEFINED = new Object();

    private final HostRealm realm;
    private final Object target;
    private final boolean isFunction;
    private final Type type;
    private final Map<Method, Coercion> results = new ConcurrentHashMap<>(2);

    private InterfaceProxy(HostRealm realm, Object target, boolean isFunction, Type type) {
        this.realm = realm;
        this.target = target;
        this.isFunction = isFunction;
        this.type = type;
    }

    static Object ofFunction(Frame frame, Object function, Type type) {
        return new InterfaceProxy(HostRealm.of(frame), function, true, type).newProxy();
    }

    /** Null unless the object has a function for every abstract method. */
    public static @Nullable Object ofObject(Frame frame, Object object, Type type) {
        InterfaceProxy handler = new InterfaceProxy(HostRealm.of(frame), object, false, type);
        for (Method method : JavaClasses.of(GenericTypes.erase(type)).abstractMethods()) {
            if (handler.functionFor(frame, method) == null) {
                return null;
            }
        }
        return handler.newProxy();
    }

    /** The script value behind a proxy, if the realm can take it; otherwise the proxy. */
    static Object unwrap(HostRealm realm, Object proxy) {
        return Proxy.getInvocationHandler(proxy) instanceof InterfaceProxy handler
                        && handler.realm.embedding.isLike(realm.embedding)
                        && handler.target != handler.realm.root
                ? handler.target
                : proxy;
    }

    private Object newProxy() {
        realm.leaveToCollector(target);
        Class<?> raw = GenericTypes.erase(type);
        return Proxy.newProxyInstance(raw.getClassLoader(), new Class<?>[] {raw}, this);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        if (method.getDeclaringClass() == Object.class) {
            return switch (method.getName()) {
                case "equals" -> arguments != null && isSame(proxy, arguments[0]);
                case "hashCode" -> target.hashCode();
                default -> GenericTypes.erase(type).getName() + " implemented by a script";
            };
        }
        Object result;
        try {
            result =
                    isFunction && method.isDefault() ? UNDEFINED : realm.enter(frame -> call(frame, method, arguments));
        } catch (DonguriException e) {
            throw declarable(e, method);
        }
        return result == UNDEFINED ? DefaultMethods.invoke(proxy, method, arguments) : result;
    }

    /** Two conversions of one function are equal, so that a script can remove the listener that it added. */
    private boolean isSame(Object proxy, @Nullable Object other) {
        return other != null
                && other.getClass() == proxy.getClass()
                && Proxy.getInvocationHandler(other) instanceof InterfaceProxy handler
                && handler.target.equals(target);
    }

    private @Nullable Object call(Frame frame, Method method, @Nullable Object @Nullable [] arguments) {
        Object function = functionFor(frame, method);
        if (function == null) {
            if (Modifier.isAbstract(method.getModifiers())) {
                throw ScriptError.of("the script no longer has a function '" + method.getName() + "'");
            }
            return UNDEFINED;
        }
        Object self = isFunction ? realm.root : target;
        Object result = realm.language.call(frame, function, self, Conversions.toScript(realm, arguments));
        if (method.getReturnType() == void.class) {
            return null;
        }
        realm.leaveToCollector(result);
        Coercion coercion = results.get(method);
        if (coercion == null) {
            coercion = Coercion.to(GenericTypes.resolve(method.getGenericReturnType(), type));
            results.put(method, coercion);
        }
        return coercion.applyToResult(frame, result, method);
    }

    private @Nullable Object functionFor(Frame frame, Method method) {
        if (isFunction) {
            return target;
        }
        String name = realm.profile.toScript(method.getName());
        Object member =
                realm.embedding.guest.isBuiltIn(target, name) ? null : realm.language.findMember(frame, target, name);
        return member != null && realm.language.isCallable(member) ? member : null;
    }

    /** The failure itself if the method may throw it, or a checked Java exception behind it that the method declares. */
    private static Throwable declarable(DonguriException failure, Method method) {
        for (Class<?> declared : method.getExceptionTypes()) {
            if (declared.isInstance(failure)) {
                return failure;
            }
            if (declared.isInstance(failure.getCause())) {
                return declared.asSubclass(Throwable.class).cast(failure.getCause());
            }
        }
        return new UncheckedScriptException(failure);
    }
}
