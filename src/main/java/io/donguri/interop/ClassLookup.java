package io.donguri.interop;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Where {@code Java.type} looks. It is settled when an engine is made, so that every thread finds the same classes. */
public final class ClassLookup {

    /** The loader that the host named. */
    final @Nullable ClassLoader named;

    /** The context class loader of the thread that made the engine. A shared engine must not pin an application. */
    private final WeakReference<ClassLoader> context;

    public ClassLookup(@Nullable ClassLoader named) {
        this.named = named;
        this.context = new WeakReference<>(Thread.currentThread().getContextClassLoader());
    }

    Class<?> find(String name) throws ClassNotFoundException {
        if (named != null) {
            return Class.forName(name, false, named);
        }
        try {
            return Class.forName(name, false, context.get());
        } catch (ClassNotFoundException e) {
            // A pool's threads often have a context class loader that knows nothing of the application.
            return Class.forName(name, false, ClassLookup.class.getClassLoader());
        }
    }
}
