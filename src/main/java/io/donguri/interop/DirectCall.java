package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.HostScope;
import io.donguri.runtime.Inline;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls a hot Java method on a script's own arguments, where those need no conversion but from {@code Long} to
 * {@code int}. Each method has a subclass of its own, so HotSpot can inline it into the script that calls it. That takes
 * milliseconds to set up.
 */
public abstract class DirectCall {
    /** What the method threw, as a result: code that is copied into an expression cannot catch. */
    record Thrown(Throwable cause) {}

    private final Signature signature;

    DirectCall(Signature signature) {
        this.signature = signature;
    }

    /** Null if the method can be reached only by reflection, or if classes cannot be read or defined. */
    static @Nullable DirectCall of(Signature signature, Method method) {
        try (InputStream template = DirectCall.class.getResourceAsStream("DirectCallTemplate.class")) {
            if (template == null) {
                return null;
            }
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(template.readAllBytes(), List.of(signature, handle(method)), true)
                    .lookupClass()
                    .asSubclass(DirectCall.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException | LinkageError e) {
            return null;
        }
    }

    /** Not in a game's build, whose strings may need decoding. */
    public static boolean isAllowed(Frame frame) {
        return !HostRealm.of(frame).isNarrow;
    }

    /** For arguments that it {@link #takes}. The steps are apart because HotSpot will not inline them as one. */
    @Inline
    public static Object call(DirectCall direct, Frame frame, Object self, Object[] arguments) {
        Object receiver = direct.receiver(frame, self);
        HostScope globalScope = direct.leave(frame);
        return direct.comeBack(frame, globalScope, direct.invoke(receiver, arguments));
    }

    public abstract boolean takes(Object[] arguments);

    /** Gives the method's result, or a {@link Thrown}. */
    public abstract @Nullable Object invoke(@Nullable Object receiver, Object[] arguments);

    public final @Nullable Object receiver(Frame frame, Object self) {
        return signature.receiver(frame, self);
    }

    public final @Nullable HostScope leave(Frame frame) {
        return signature.leave(frame);
    }

    public final Object comeBack(Frame frame, @Nullable HostScope globalScope, @Nullable Object outcome) {
        if (outcome instanceof Thrown thrown) {
            throw signature.comeBackFailing(frame, globalScope, thrown.cause());
        }
        Outside.comeBack(frame, globalScope);
        return signature.toScript(frame, outcome);
    }

    /** Takes the receiver and an array of the arguments. */
    private static MethodHandle handle(Method method) throws IllegalAccessException {
        MethodHandle handle = MethodHandles.publicLookup().unreflect(method).asFixedArity();
        if (Modifier.isStatic(method.getModifiers())) {
            handle = MethodHandles.dropArguments(handle, 0, Object.class);
        }
        MethodType type = handle.type();
        for (int i = 0; i < type.parameterCount(); i++) {
            type = type.parameterType(i) == int.class ? type.changeParameterType(i, long.class) : type;
        }
        type = type.returnType() == int.class ? type.changeReturnType(long.class) : type;
        return MethodHandles.explicitCastArguments(handle, type)
                .asType(type.generic())
                .asSpreader(Object[].class, method.getParameterCount());
    }
}
