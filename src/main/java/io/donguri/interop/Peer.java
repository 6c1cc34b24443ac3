package io.donguri.interop;

import io.donguri.runtime.ScriptError;
import java.lang.reflect.Method;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The Java object behind an instance of a native class. */
final class Peer {
    private final Object object;
    private final @Nullable Method releaseHook;
    private final AtomicBoolean released = new AtomicBoolean();

    /** @param releaseHook null if there is none, or if the object is Java's to release */
    Peer(Object object, @Nullable Method releaseHook) {
        this.object = object;
        this.releaseHook = releaseHook;
    }

    /** Runs the hook, unless it has run. */
    void release() throws ReflectiveOperationException {
        if (releaseHook != null && released.compareAndSet(false, true)) {
            releaseHook.invoke(object);
        }
    }

    boolean hasReleaseHook() {
        return releaseHook != null;
    }

    Object object() {
        return object;
    }

    Object liveObject() {
        if (released.get()) {
            throw ScriptError.of("this " + Messages.name(object.getClass()) + " has been released");
        }
        return object;
    }
}
