package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.ByteText;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.StandIn;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Converts script values to one declared Java type. It refuses whatever would lose part of a value, so that a wrong
 * argument picks another overload or is reported.
 */
final class Coercion {
    /** What {@link #apply} gives for a value that does not fit. */
    static final Object MISMATCH = new Object();

    private static final int SUPERTYPE = 20;
    private static final int CONVERTED = 25;
    private static final int ANY_OBJECT = 30;
    private static final int LAST_RESORT = 40;
    private static final int CAST = 100;

    final Type generic;
    final Class<?> type;

    private final Class<?> boxed;
    private final @Nullable Scalar scalar;

    /** The same without the language's casts, if this one has them. */
    private final @Nullable Coercion strict;

    private Coercion(Type generic, @Nullable Coercion strict) {
        this.strict = strict;
        this.generic = generic;
        this.type = GenericTypes.erase(generic);
        this.boxed = type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
        this.scalar = Scalar.of(boxed);
    }

    static Coercion to(Type type) {
        return new Coercion(type, null);
    }

    /** @param casts whether a number, string or truth may be made of another type by the language's own rules */
    static Coercion to(Type type, boolean casts) {
        Coercion strict = to(type);
        return casts && strict.scalar != null ? new Coercion(type, strict) : strict;
    }

    /** The Java value, or {@link #MISMATCH}. */
    @Nullable
    Object apply(Frame frame, Object value) {
        if (value.getClass() == boxed && scalar != Scalar.STRING) {
            return value;
        }
        if (strict != null && scalar != null) {
            Object converted = strict.apply(frame, value);
            return converted == null || converted == MISMATCH ? scalar.cast(frame, value) : converted;
        }
        if (value instanceof Nil) {
            return type.isPrimitive() ? MISMATCH : null;
        }
        if (scalar != null) {
            return scalar.convert(frame, Rope.flatten(value));
        }
        return applyToObject(frame, Rope.flatten(value));
    }

    Object applyOrFail(Frame frame, Object value, String what) {
        Object converted = apply(frame, value);
        if (converted == MISMATCH) {
            throw ScriptError.of(what + " must be " + describe() + ", not " + Messages.describe(frame, value));
        }
        return converted == null ? Nil.NULL : converted;
    }

    /** A result has only one type that it can take, so it converts more freely than an argument. */
    @Nullable
    Object applyToResult(Frame frame, Object result, Method method) {
        Language language = frame.realm().language;
        Object converted = apply(frame, result);
        if (converted != MISMATCH) {
            return converted;
        }
        if (scalar == Scalar.BOOLEAN) {
            return language.isTrue(result);
        }
        if (scalar == Scalar.STRING) {
            return HostRealm.of(frame).profile.toJava(language.toText(frame, result));
        }
        return applyOrFail(frame, result, "the result of " + Messages.name(method));
    }

    /** Whether a {@link DirectCall} can pass the value. */
    boolean takesAsItIs(Object value) {
        if (type == int.class) {
            return value instanceof Long number && number == number.intValue();
        }
        return value.getClass() == boxed
                || (type == Object.class
                        && (value instanceof String || value instanceof Long || value instanceof Double));
    }

    /** Whether the value is at a distance of 0. */
    boolean isExact(Object value) {
        return value.getClass() == boxed && (type.isPrimitive() || scalar == null || scalar == Scalar.STRING);
    }

    /** How far a value that fits is from this type. Overloads compare their sums; 0 cannot be bettered. */
    int distance(Frame frame, Object value) {
        if (strict != null && scalar != null) {
            boolean isCast = value instanceof Nil || strict.apply(frame, value) == MISMATCH;
            return isCast ? CAST + scalar.rank() : strict.distance(frame, value);
        }
        if (value instanceof StandIn standIn && scalar != null) {
            // Any other type of number is worse than Object, which takes the value as it is.
            return boxed.isInstance(standIn.original)
                    ? (type == Boolean.class ? 1 : 0)
                    : LAST_RESORT + rankFor(scalar, standIn);
        }
        if (value instanceof Nil) {
            return type == Object.class ? ANY_OBJECT : scalar == Scalar.STRING ? SUPERTYPE - 1 : SUPERTYPE;
        }
        if (isExact(value) || (scalar == Scalar.STRING && value instanceof Rope)) {
            return 0;
        }
        if (value.getClass() == boxed) {
            return 1;
        }
        if (scalar != null) {
            int wrapped = type.isPrimitive() ? 0 : 1;
            return (scalar.isNaturalFor(value) ? 0 : LAST_RESORT) + 2 * scalar.rank() + wrapped;
        }
        if (type == Object.class) {
            return ANY_OBJECT;
        }
        if (Conversions.wouldBe(type, HostRealm.of(frame), value)) {
            return SUPERTYPE;
        }
        Method single = JavaClasses.of(type).singleAbstractMethod();
        boolean dropsResult = single != null && single.getReturnType() == void.class;
        return type.isEnum() ? LAST_RESORT : CONVERTED + (dropsResult ? 1 : 0);
    }

    /** The types that keep a big number's value come before those that round it. */
    private int rankFor(Scalar scalar, StandIn value) {
        boolean rounds = (scalar == Scalar.DOUBLE || scalar == Scalar.FLOAT) && !(value.original instanceof Boolean);
        return 2 * scalar.rank() + (type.isPrimitive() ? 0 : 1) + (rounds ? LAST_RESORT : 0);
    }

    /** How badly a function's parameters suit this functional interface; -1 if this is no such conversion. */
    int misfit(Frame frame, Object value) {
        Method single = scalar == null ? JavaClasses.of(type).singleAbstractMethod() : null;
        if (single == null || type.isInstance(value)) {
            return -1;
        }
        Arity arity = value instanceof View foreign
                ? foreign.realm().embedding.guest.arityOf(foreign.target())
                : HostRealm.of(frame).embedding.guest.arityOf(value);
        if (arity != null) {
            return arity.misfit(single.getParameterCount());
        }
        Overloads lambda = Conversions.isHostObject(value)
                ? JavaClasses.of(value.getClass()).function()
                : null;
        return lambda == null ? -1 : lambda.takes(single.getParameterCount()) ? 0 : 1;
    }

    String describe() {
        return type.getSimpleName();
    }

    Guest.Wanted wanted() {
        if (scalar != null) {
            return scalar.wanted;
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return Guest.Wanted.ARRAY;
        }
        if (type == Map.class) {
            return Guest.Wanted.TABLE;
        }
        if (type == io.donguri.api.ScriptFunction.class || JavaClasses.of(type).singleAbstractMethod() != null) {
            return Guest.Wanted.FUNCTION;
        }
        return type.isEnum() ? Guest.Wanted.STRING : Guest.Wanted.OBJECT;
    }

    private @Nullable Object applyToObject(Frame frame, Object value) {
        HostRealm realm = HostRealm.of(frame);
        if (value instanceof ScriptObject object && type != Object.class) {
            Peers peers = realm.embedding.guest.peersOf(object);
            Peer peer = peers == null ? null : peers.find(type);
            if (peer != null) {
                return peer.liveObject();
            }
            Object container = ContainerCoercion.apply(frame, object, this);
            if (container != null) {
                return container;
            }
            if (!Conversions.wouldBe(type, realm, value)) {
                Object bound = DataBinding.apply(frame, object, this);
                return bound != null ? bound : implement(frame, value);
            }
        }
        if (type == byte[].class && value instanceof String bytes && realm.profile.byteStrings()) {
            return ByteText.toArray(bytes);
        }
        Object plain = Conversions.toJava(realm, value);
        if (type.isInstance(plain)) {
            return plain;
        }
        if (plain instanceof RawBytes raw && type.isInstance(raw.text())) {
            return raw.text();
        }
        if (value instanceof StandIn standIn && type.isInstance(standIn.number())) {
            return standIn.number();
        }
        if (type.isEnum()) {
            return constantNamed(plain);
        }
        return implement(frame, value);
    }

    private Object constantNamed(@Nullable Object name) {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        return MISMATCH;
    }

    private Object implement(Frame frame, Object value) {
        if (!type.isInterface() || type.isSealed()) {
            return MISMATCH;
        }
        Language language = frame.realm().language;
        JavaClass wanted = JavaClasses.of(type);
        if (value instanceof ScriptObject object && language.kindOf(object) == Language.Kind.MAP) {
            Object proxy = wanted.abstractMethods().isEmpty() ? null : InterfaceProxy.ofObject(frame, value, generic);
            if (proxy != null) {
                return proxy;
            }
        }
        return wanted.singleAbstractMethod() != null && language.isCallable(value)
                ? InterfaceProxy.ofFunction(frame, value, generic)
                : MISMATCH;
    }
}
