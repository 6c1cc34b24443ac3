package io.donguri.interop;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Runs an interface's default method on a proxy. */
final class DefaultMethods {
    private DefaultMethods() {}

    static @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        Class<?> owner = method.getDeclaringClass();
        if (JavaClass.isAccessible(owner)) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        // invokeDefault refuses an interface that is not public, though the host may well pass one to getInterface.
        DefaultMethods.class.getModule().addReads(owner.getModule());
        return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                .unreflectSpecial(method, owner)
                .asFixedArity()
                .bindTo(proxy)
                .invokeWithArguments(arguments == null ? new Object[0] : arguments);
    }
}
