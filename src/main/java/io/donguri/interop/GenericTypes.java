package io.donguri.interop;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import org.jspecify.annotations.Nullable;

/** Reads declared type arguments, so that a {@code List<Integer>} gets integers and not longs. */
final class GenericTypes {
    private GenericTypes() {}

    static Class<?> erase(Type type) {
        if (type instanceof Class<?> plain) {
            return plain;
        }
        if (type instanceof ParameterizedType parameterized) {
            return erase(parameterized.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return erase(array.getGenericComponentType()).arrayType();
        }
        return erase(
                type instanceof WildcardType wildcard
                        ? wildcard.getUpperBounds()[0]
                        : ((TypeVariable<?>) type).getBounds()[0]);
    }

    /** {@code Object} if the type is raw. */
    static Type argument(Type type, int index) {
        return type instanceof ParameterizedType parameterized
                ? parameterized.getActualTypeArguments()[index]
                : Object.class;
    }

    /** What a type variable of {@code owner}, or of one of its supertypes, stands for. Other types stay as they are. */
    static Type resolve(Type type, Type owner) {
        Type found = type instanceof TypeVariable<?> variable ? find(variable, owner) : null;
        return found == null ? type : found;
    }

    private static @Nullable Type find(TypeVariable<?> variable, @Nullable Type owner) {
        if (owner == null) {
            return null;
        }
        Class<?> raw = erase(owner);
        Type found =
                variable.getGenericDeclaration().equals(raw) ? variable : find(variable, raw.getGenericSuperclass());
        for (Type parent : raw.getGenericInterfaces()) {
            found = found != null ? found : find(variable, parent);
        }
        TypeVariable<?>[] parameters = raw.getTypeParameters();
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i].equals(found) && owner instanceof ParameterizedType) {
                return argument(owner, i);
            }
        }
        return found;
    }
}
