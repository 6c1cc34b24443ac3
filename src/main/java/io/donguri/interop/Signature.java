package io.donguri.interop;

import static io.donguri.interop.Coercion.MISMATCH;

import io.donguri.api.NativeCall;
import io.donguri.api.NativeCast;
import io.donguri.runtime.Frame;
import io.donguri.runtime.HostScope;
import io.donguri.runtime.ScriptError;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One Java method or constructor, with the conversions of its parameters. */
final class Signature {
    /** Added to the distance of a call that gathers its last arguments, or takes any, so that it is chosen last. */
    private static final int VARIADIC = 1000;

    private static final int CALLS_UNTIL_HOT = 10_000;
    private static final Object[] NO_ARGUMENTS = {};

    final Executable executable;

    /** A member of a native class. The host chose it for scripts, so it is not subject to {@link Access}. */
    final boolean isNative;

    /** The class through which scripts reach it. */
    final Class<?> owner;

    private final Coercion[] parameters;
    private final @Nullable Coercion rest;
    private final boolean takesCall;

    /** Whether a {@link NativeCall} stands before the {@link #parameters}. */
    private final boolean leadsWithCall;

    private final boolean returnsNothing;
    private final boolean reflective;
    private final boolean takesElements;

    /** Threads may race for these two, which at worst delays the shortcut. */
    private int calls;

    @Nullable
    DirectCall direct;

    Signature(Executable executable, Class<?> owner, boolean isNative) {
        this.executable = executable;
        this.owner = owner;
        this.isNative = isNative;
        Class<?>[] erased = executable.getParameterTypes();
        Type[] generic = executable.getGenericParameterTypes();
        this.leadsWithCall = erased.length > 1 && erased[0] == NativeCall.class;
        int first = leadsWithCall ? 1 : 0;
        this.parameters = new Coercion[erased.length - first];
        boolean casts = false;
        for (int i = first; i < erased.length; i++) {
            casts = casts(executable, i);
            // The generic types leave out an inner class's hidden parameter.
            parameters[i - first] = Coercion.to(
                    generic.length == erased.length ? GenericTypes.resolve(generic[i], owner) : erased[i], casts);
        }
        this.rest = executable.isVarArgs() ? Coercion.to(erased[erased.length - 1].getComponentType(), casts) : null;
        this.takesCall = erased.length == 1 && erased[0] == NativeCall.class;
        Class<?> result = executable instanceof Method method ? method.getReturnType() : owner;
        this.takesElements = ElementTypes.appliesTo(owner, executable) && !Modifier.isStatic(executable.getModifiers());
        this.returnsNothing = result == void.class;
        this.reflective = Access.isReflective(owner) || Access.isReflective(result);
    }

    private static boolean casts(Executable executable, int index) {
        // Reading annotations is slow, and the JDK's own classes have none of ours.
        if (executable.getDeclaringClass().getClassLoader() == null) {
            return false;
        }
        Parameter parameter = executable.getParameters()[index];
        return executable.isAnnotationPresent(NativeCast.class) || parameter.isAnnotationPresent(NativeCast.class);
    }

    boolean takes(int count) {
        return count == parameters.length || takesCall || (rest != null && count >= parameters.length - 1);
    }

    /** Whether no other signature could be closer. */
    boolean takesExactly(Object[] arguments) {
        if (takesCall || rest != null) {
            return false;
        }
        for (int i = 0; i < parameters.length; i++) {
            if (!parameters[i].isExact(arguments[i])) {
                return false;
            }
        }
        return true;
    }

    int parameterCount() {
        return parameters.length;
    }

    /** The arguments for Java, or null if they do not fit. This signature {@link #takes} that many. */
    @Nullable
    Object @Nullable [] convert(Frame frame, Object self, Object[] arguments) {
        if (takesCall) {
            return new Object[] {new CallInProgress(frame, self, arguments)};
        }
        @Nullable Object[] converted = convertArguments(frame, arguments);
        if (converted == null || !leadsWithCall) {
            return converted;
        }
        @Nullable Object[] all = new Object[converted.length + 1];
        all[0] = new CallInProgress(frame, self, arguments);
        System.arraycopy(converted, 0, all, 1, converted.length);
        return all;
    }

    /** Whether a call that begins with this argument may fit. */
    boolean takesFirst(Frame frame, Object argument) {
        return takesCall || (parameters.length > 0 && coercionAt(0, true).apply(frame, argument) != MISMATCH);
    }

    private @Nullable Object @Nullable [] convertArguments(Frame frame, Object[] arguments) {
        if (parameters.length == 0) {
            return NO_ARGUMENTS;
        }
        int fixed = gathers(frame, arguments) ? parameters.length - 1 : parameters.length;
        @Nullable Object[] converted = new Object[parameters.length];
        for (int i = 0; i < fixed; i++) {
            Object argument = parameters[i].apply(frame, arguments[i]);
            if (argument == MISMATCH) {
                return null;
            }
            converted[i] = argument;
        }
        if (fixed < parameters.length) {
            converted[fixed] = gather(frame, arguments, fixed);
            return converted[fixed] == null ? null : converted;
        }
        return converted;
    }

    /** For arguments that fit. */
    int distance(Frame frame, Object[] arguments) {
        if (takesCall) {
            return Integer.MAX_VALUE - 1;
        }
        boolean gathers = gathers(frame, arguments);
        int sum = gathers ? VARIADIC : 0;
        for (int i = 0; i < arguments.length; i++) {
            sum += coercionAt(i, gathers).distance(frame, arguments[i]);
        }
        return sum;
    }

    /** How badly the parameters of the functions among the arguments suit this signature; -1 if it takes none. */
    int misfit(Frame frame, Object[] arguments) {
        int sum = -1;
        boolean gathers = gathers(frame, arguments);
        for (int i = 0; !takesCall && i < arguments.length; i++) {
            int misfit = coercionAt(i, gathers).misfit(frame, arguments[i]);
            sum = misfit < 0 ? sum : Math.max(sum, 0) + misfit;
        }
        return sum;
    }

    /** Where the argument at that index would go. */
    Coercion coercionAt(int index, boolean gathers) {
        return gathers && rest != null && index >= parameters.length - 1 ? rest : parameters[index];
    }

    /** Whether the last arguments go into a new array, and are not that array themselves. */
    boolean gathers(Frame frame, Object[] arguments) {
        if (rest == null) {
            return false;
        }
        if (arguments.length != parameters.length) {
            return true;
        }
        Object last = arguments[arguments.length - 1];
        return !parameters[arguments.length - 1].type.isInstance(last) && rest.apply(frame, last) != MISMATCH;
    }

    boolean isMoreSpecificThan(Signature other) {
        if (parameters.length != other.parameters.length) {
            return parameters.length > other.parameters.length;
        }
        for (int i = 0; i < parameters.length; i++) {
            if (!other.parameters[i].type.isAssignableFrom(parameters[i].type)) {
                return false;
            }
        }
        return true;
    }

    /** Also true of a generic method and the override that names its types. */
    boolean hasSameParameters(Signature other) {
        return Arrays.equals(executable.getParameterTypes(), other.executable.getParameterTypes())
                || (isMoreSpecificThan(other) && other.isMoreSpecificThan(this));
    }

    /** Makes the call if the arguments fit, and otherwise gives null. This signature {@link #takes} that many. */
    @Nullable
    Object tryCall(Frame frame, Object self, Object[] arguments) {
        DirectCall shortcut = direct;
        if (shortcut != null && DirectCall.isAllowed(frame) && shortcut.takes(arguments)) {
            return DirectCall.call(shortcut, frame, self, arguments);
        }
        if (calls < CALLS_UNTIL_HOT
                && ++calls == CALLS_UNTIL_HOT
                && executable instanceof Method method
                && !takesCall
                && !leadsWithCall
                && rest == null) {
            direct = DirectCall.of(this, method);
        }
        @Nullable Object[] converted = convert(frame, self, arguments);
        return converted == null ? null : call(frame, self, converted);
    }

    Object call(Frame frame, Object self, @Nullable Object[] converted) {
        Object result = invoke(frame, receiver(frame, self), converted);
        return (takesCall || leadsWithCall) && converted[0] instanceof CallInProgress call && call.hasSuspension()
                ? call.suspendAfter(result)
                : toScript(frame, result);
    }

    /** Calls a constructor, and gives the Java object itself. */
    Object construct(Frame frame, @Nullable Object[] converted) {
        if (converted.length > 0 && converted[0] instanceof CallInProgress call) {
            call.maySuspend = false;
        }
        return Objects.requireNonNull(invoke(frame, null, converted));
    }

    @Nullable
    Object receiver(Frame frame, Object self) {
        return isNative ? NativeType.receiver(frame, self, executable, owner) : self;
    }

    /** {@link Outside#leave}, if the script may make this call. */
    @Nullable
    HostScope leave(Frame frame) {
        checkAccess(frame);
        return Outside.leave(frame);
    }

    void checkAccess(Frame frame) {
        if (!isNative) {
            Access.check(frame, owner, executable, reflective);
        }
    }

    /** Fits integers to what a collection holds. That runs the host's code, so it comes after {@link #leave}. */
    @Nullable
    Object[] adapt(@Nullable Object receiver, @Nullable Object[] arguments) {
        return takesElements && receiver != null ? ElementTypes.adapt(receiver, executable, arguments) : arguments;
    }

    ScriptError comeBackFailing(Frame frame, @Nullable HostScope globalScope, Throwable thrown) {
        return explained(Outside.comeBackFailing(frame, globalScope, thrown));
    }

    Object toScript(Frame frame, @Nullable Object result) {
        return returnsNothing
                ? frame.realm().language.nothing()
                : Conversions.resultToScript(HostRealm.of(frame), result);
    }

    private @Nullable Object invoke(Frame frame, @Nullable Object receiver, @Nullable Object[] arguments) {
        HostScope globalScope = leave(frame);
        Object result;
        try {
            result = reflect(receiver, adapt(receiver, arguments));
        } catch (Throwable e) {
            throw comeBackFailing(frame, globalScope, e);
        }
        Outside.comeBack(frame, globalScope);
        return result;
    }

    private @Nullable Object reflect(@Nullable Object receiver, @Nullable Object[] arguments)
            throws ReflectiveOperationException {
        return executable instanceof Method method
                ? method.invoke(receiver, arguments)
                : ((Constructor<?>) executable).newInstance(arguments);
    }

    /** A lambda has no declared type arguments to convert by, so it may well be given a Long for an Integer. */
    private ScriptError explained(ScriptError error) {
        Throwable cause = error.getCause();
        String message = cause == null ? "" : String.valueOf(cause.getMessage());
        // Since JDK 18, reflection takes the lambda's failed cast for one of its own, and drops the details.
        boolean isMismatch = (cause instanceof ClassCastException && message.startsWith("class java.lang.Long cannot"))
                || (cause instanceof IllegalArgumentException && message.equals("argument type mismatch"));
        if (cause != null && isMismatch && owner.isSynthetic()) {
            return ScriptError.causedBy(
                    "a script's integers reach a lambda as Long; declare it so, or pass Java.to(n, \"int\"): " + cause,
                    cause);
        }
        return error;
    }

    private @Nullable Object gather(Frame frame, Object[] arguments, int from) {
        Coercion element = coercionAt(from, true);
        Object array = Array.newInstance(element.type, arguments.length - from);
        for (int i = from; i < arguments.length; i++) {
            Object argument = element.apply(frame, arguments[i]);
            if (argument == MISMATCH) {
                return null;
            }
            Array.set(array, i - from, argument);
        }
        return array;
    }

    @Override
    public String toString() {
        String name = executable instanceof Method ? executable.getName() : Messages.name(owner);
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (int i = 0; i < parameters.length; i++) {
            text.add(coercionAt(i, true).describe() + (rest != null && i == parameters.length - 1 ? "..." : ""));
        }
        return text.toString();
    }
}
