package io.donguri.runtime.memory;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Unweighed;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How large the objects of one of the engine's classes are, and what they refer to. It is read from the class, so that a
 * new kind of value cannot be forgotten.
 */
final class Layout {
    /** HotSpot compresses references in a heap of less than 32 GB. */
    static final int REFERENCE = Runtime.getRuntime().maxMemory() < 32L << 30 ? 4 : 8;

    private static final int HEADER = 12;
    private static final int ARRAY_HEADER = 16;
    private static final Pattern PACKAGES_OF_VALUES = Pattern.compile("io\\.donguri\\.\\w+\\.(value|library)(\\..*)?");
    private static final Layout NONE = new Layout(0, List.of());
    private static final Map<Class<?>, Layout> KNOWN = new ConcurrentHashMap<>();

    final long size;
    final Field[] references;

    private Layout(long size, List<Field> references) {
        this.size = size;
        this.references = references.toArray(Field[]::new);
    }

    /** Null for a class of the host's, and for one that holds no realm's data. */
    static @Nullable Layout of(Class<?> type) {
        Layout layout = KNOWN.get(type);
        if (layout == null && type.getProtectionDomain().equals(Layout.class.getProtectionDomain())) {
            layout = holdsValues(type) ? read(type) : NONE;
            KNOWN.put(type, layout);
        }
        return layout == NONE ? null : layout;
    }

    /** The same for a root object, which counts only in its own realm. */
    static Layout ofRoot(Class<?> type) {
        return read(type);
    }

    static long sizeOf(Object array) {
        return aligned(ARRAY_HEADER
                + (long) Array.getLength(array) * widthOf(array.getClass().getComponentType()));
    }

    static long aligned(long size) {
        return (size + 7) & ~7;
    }

    private static boolean holdsValues(Class<?> type) {
        return type == Frame.class
                || (PACKAGES_OF_VALUES.matcher(type.getPackageName()).matches()
                        && !type.isSynthetic()
                        && !Enum.class.isAssignableFrom(type)
                        && !type.isAnnotationPresent(Unweighed.class));
    }

    private static Layout read(Class<?> type) {
        long size = HEADER;
        List<Field> references = new ArrayList<>();
        for (Class<?> level = type;
                level != null && level.getModule() == type.getModule();
                level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                Class<?> held = field.getType();
                if (!Modifier.isStatic(field.getModifiers())) {
                    Unweighed opaque = field.getAnnotation(Unweighed.class);
                    size += widthOf(held) + (opaque == null ? 0 : opaque.estimate());
                    if (!held.isPrimitive()
                            && !held.isEnum()
                            && !held.isAnnotationPresent(Unweighed.class)
                            && field.trySetAccessible()) {
                        references.add(field);
                    }
                }
            }
        }
        return new Layout(aligned(size), references);
    }

    private static int widthOf(Class<?> type) {
        if (!type.isPrimitive()) {
            return REFERENCE;
        } else if (type == long.class || type == double.class) {
            return 8;
        }
        return type == int.class || type == float.class ? 4 : type == char.class || type == short.class ? 2 : 1;
    }
}
