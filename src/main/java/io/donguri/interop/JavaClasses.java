package io.donguri.interop;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what is known of each Java class, and keeps no class loader alive by it. A description refers both to its
 * class and to this library, so it is stored with whichever of the two goes first.
 */
final class JavaClasses {
    /** For classes of our own loader and its ancestors. */
    private static final Map<Class<?>, JavaClass> LASTING = new ConcurrentHashMap<>();

    /**
     * Holds the description for a class of a loader below ours. Of an unrelated loader nobody knows which goes first, so
     * there it holds a soft reference. The holder is a JDK class, which pins nothing.
     */
    private static final ClassValue<AtomicReference<Object>> OTHERS = new ClassValue<>() {
        @Override
        protected AtomicReference<Object> computeValue(Class<?> type) {
            return new AtomicReference<>();
        }
    };

    private JavaClasses() {}

    static JavaClass of(Class<?> type) {
        JavaClass known = LASTING.get(type);
        return known != null ? known : find(type);
    }

    private static JavaClass find(Class<?> type) {
        ClassLoader ours = JavaClasses.class.getClassLoader();
        if (descends(ours, type.getClassLoader())) {
            JavaClass described = new JavaClass(type);
            JavaClass earlier = LASTING.putIfAbsent(type, described);
            return earlier != null ? earlier : described;
        }
        AtomicReference<Object> holder = OTHERS.get(type);
        Object held = holder.get();
        if ((held instanceof SoftReference<?> soft ? soft.get() : held) instanceof JavaClass known) {
            return known;
        }
        JavaClass described = new JavaClass(type);
        holder.set(descends(type.getClassLoader(), ours) ? described : new SoftReference<>(described));
        return described;
    }

    private static boolean descends(@Nullable ClassLoader loader, @Nullable ClassLoader ancestor) {
        ClassLoader step = loader;
        while (step != null && step != ancestor) {
            step = step.getParent();
        }
        return step == ancestor;
    }
}
