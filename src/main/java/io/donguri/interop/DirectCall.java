package io.donguri.interop;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Calls a hot Java method on a script's own array of arguments, where those need no conversion but from {@code Long} to
 * {@code int}. That spares reflection's second array and its boxes, but takes milliseconds to set up.
 */
final class DirectCall {
    /** Takes the receiver and the arguments. */
    private final MethodHandle handle;

    private DirectCall(MethodHandle handle) {
        this.handle = handle;
    }

    /** Null if the method can be reached only by reflection. */
    static @Nullable DirectCall of(Method method) {
        MethodHandle handle;
        try {
            handle = MethodHandles.publicLookup().unreflect(method).asFixedArity();
        } catch (IllegalAccessException e) {
            return null;
        }
        if (Modifier.isStatic(method.getModifiers())) {
            handle = MethodHandles.dropArguments(handle, 0, Object.class);
        }
        MethodType type = handle.type();
        for (int i = 0; i < type.parameterCount(); i++) {
            type = type.parameterType(i) == int.class ? type.changeParameterType(i, long.class) : type;
        }
        type = type.returnType() == int.class ? type.changeReturnType(long.class) : type;
        return new DirectCall(MethodHandles.explicitCastArguments(handle, type)
                .asType(type.generic())
                .asSpreader(Object[].class, method.getParameterCount()));
    }

    @Nullable
    Object invoke(@Nullable Object receiver, @Nullable Object[] arguments) throws Throwable {
        return (Object) handle.invokeExact(receiver, arguments);
    }
}
