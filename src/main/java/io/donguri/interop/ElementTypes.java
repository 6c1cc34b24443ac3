package io.donguri.interop;

import java.lang.reflect.Executable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A script's integers are longs, while most Java collections of numbers hold {@code Integer}s, and their element type is
 * erased. So what a collection already holds decides: otherwise {@code list.contains(1)} would silently be false.
 */
final class ElementTypes {
    private ElementTypes() {}

    /** Whether the method takes an element, key or value of one of the JDK's lists, sets or maps. */
    static boolean appliesTo(Class<?> owner, Executable method) {
        return owner.getPackageName().startsWith("java.util")
                && (List.class.isAssignableFrom(owner)
                        || Set.class.isAssignableFrom(owner)
                        || Map.class.isAssignableFrom(owner))
                && List.of(method.getParameterTypes()).contains(Object.class);
    }

    /** The arguments for such a method, with each {@code Long} in the place of an {@code Integer} made one. */
    static @Nullable Object[] adapt(Object collection, Executable method, @Nullable Object[] arguments) {
        @Nullable Object[] adapted = arguments;
        for (int i = 0; i < arguments.length; i++) {
            Object argument = arguments[i] instanceof Long ? adapt(collection, adapted, i) : arguments[i];
            if (argument != arguments[i] && method.getParameterTypes()[i] == Object.class) {
                adapted = adapted == arguments ? arguments.clone() : adapted;
                adapted[i] = argument;
            }
        }
        return adapted;
    }

    private static @Nullable Object adapt(Object collection, @Nullable Object[] arguments, int index) {
        Object value = arguments[index];
        if (collection instanceof List<?> list) {
            return list.isEmpty() ? value : like(list.get(0), value);
        }
        if (collection instanceof Map<?, ?> map) {
            if (index == 0) {
                return keyIn(map, value);
            }
            return holds(map, arguments[0]) ? like(map.get(arguments[0]), value) : value;
        }
        return keyIn(collection, value);
    }

    /** The value as an {@code Integer} if the sample is one and the value fits. */
    static @Nullable Object like(@Nullable Object sample, @Nullable Object value) {
        return sample instanceof Integer && value instanceof Long n && n == n.intValue() ? n.intValue() : value;
    }

    /** The key as an {@code Integer} if the map or set has it as one. */
    static @Nullable Object keyIn(Object keys, @Nullable Object key) {
        return key instanceof Long n && n == n.intValue() && holds(keys, n.intValue()) ? n.intValue() : key;
    }

    /** Takes a map or a set. */
    static boolean holds(Object keys, @Nullable Object key) {
        try {
            return keys instanceof Map<?, ?> map ? map.containsKey(key) : ((Set<?>) keys).contains(key);
        } catch (ClassCastException | NullPointerException e) {
            // That is how a collection may say that it could not hold such a key.
            return false;
        }
    }
}
