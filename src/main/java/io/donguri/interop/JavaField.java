package io.donguri.interop;

import io.donguri.api.NativeCast;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** A field that scripts can reach. */
final class JavaField {
    private final Field field;
    private final Class<?> owner;
    private final boolean isNative;
    private final boolean reflective;
    private final Coercion coercion;
    private final String description;

    JavaField(Field field, Class<?> owner, boolean isNative) {
        this.field = field;
        this.owner = owner;
        this.description = Messages.name(field);
        this.isNative = isNative;
        this.reflective = Access.isReflective(owner) || Access.isReflective(field.getType());
        this.coercion = Coercion.to(
                GenericTypes.resolve(field.getGenericType(), owner), field.isAnnotationPresent(NativeCast.class));
    }

    boolean isFinal() {
        return Modifier.isFinal(field.getModifiers());
    }

    /** A field runs no code of the host, bar a class's initializer, so the turn is kept. */
    Object get(Frame frame, Object self) {
        Endings.settle(frame);
        try {
            return Conversions.resultToScript(HostRealm.of(frame), field.get(receiver(frame, self)));
        } catch (IllegalAccessException | LinkageError e) {
            throw JavaErrors.escaped(e);
        }
    }

    void set(Frame frame, Object self, Object value) {
        Endings.settle(frame);
        checkAccess(frame);
        Object converted = coercion.applyOrFail(frame, value, description);
        store(frame, self, converted == Nil.NULL ? null : converted);
    }

    Type type() {
        return coercion.generic;
    }

    void store(Frame frame, Object self, @Nullable Object converted) {
        try {
            field.set(receiver(frame, self), converted);
        } catch (IllegalAccessException | LinkageError e) {
            throw JavaErrors.escaped(e);
        }
    }

    void checkAccess(Frame frame) {
        if (!isNative) {
            Access.check(frame, owner, field, reflective);
        }
    }

    private @Nullable Object receiver(Frame frame, Object self) {
        checkAccess(frame);
        return isNative ? NativeType.receiver(frame, self, field, owner) : self;
    }
}
