package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Nil;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** A field that scripts can reach. */
final class JavaField {
    private final Field field;
    private final Class<?> owner;
    private final boolean isNative;
    private final boolean reflective;
    private final Coercion coercion;

    JavaField(Field field, Class<?> owner, boolean isNative) {
        this.field = field;
        this.owner = owner;
        this.isNative = isNative;
        this.reflective = Access.isReflective(owner) || Access.isReflective(field.getType());
        this.coercion = Coercion.to(GenericTypes.resolve(field.getGenericType(), owner));
    }

    boolean isFinal() {
        return Modifier.isFinal(field.getModifiers());
    }

    Object get(Frame frame, @Nullable Object receiver) {
        checkAccess(frame);
        return get(HostRealm.of(frame), receiver);
    }

    /** A field runs no code of the host, bar a class's initializer, so the turn is kept. */
    Object get(HostRealm realm, @Nullable Object receiver) {
        try {
            return Conversions.toScript(realm, field.get(receiver));
        } catch (IllegalAccessException | LinkageError e) {
            throw JavaErrors.escaped(e);
        }
    }

    void set(Frame frame, @Nullable Object receiver, Object value) {
        checkAccess(frame);
        Object converted = coercion.applyOrFail(frame, value, Messages.name(field));
        try {
            field.set(receiver, converted == Nil.NULL ? null : converted);
        } catch (IllegalAccessException | LinkageError e) {
            throw JavaErrors.escaped(e);
        }
    }

    private void checkAccess(Frame frame) {
        if (!isNative) {
            Access.check(frame, owner, field, reflective);
        }
    }
}
