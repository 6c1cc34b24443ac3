package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the Java exception behind a value that a script throws. A {@code catch} gets only text, or TJS2's {@code
 * Exception}, so each realm remembers which exception such a value was made for, as long as the value lives.
 */
public final class Causes {
    private final Map<IdentityKey, Throwable> byCaughtValue = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    Causes() {}

    void forEachCaught(Consumer<Object> action) {
        for (IdentityKey key : byCaughtValue.keySet()) {
            Object caught = key.get();
            if (caught != null) {
                action.accept(caught);
            }
        }
    }

    /** Notes that a {@code catch} gets this value for the error. It must be an object made for this error alone. */
    public static Object remember(Frame frame, ScriptError error, Object caught) {
        Throwable cause = error.getCause();
        if (cause != null) {
            Causes causes = HostRealm.of(frame).causes();
            for (Reference<?> gone = causes.collected.poll(); gone != null; gone = causes.collected.poll()) {
                causes.byCaughtValue.remove((IdentityKey) gone);
            }
            causes.byCaughtValue.put(new IdentityKey(caught, causes.collected), cause);
        }
        return caught;
    }

    /** The Java exception that the error is, carries or passes on; null if there is none. */
    public static @Nullable Throwable of(Frame frame, ScriptError error) {
        Object thrown = error.thrown();
        if (thrown == null || error.getCause() != null) {
            return error.getCause();
        }
        Throwable itself = thrown instanceof Throwable plain ? plain : Peers.objectOf(frame, thrown, Throwable.class);
        return itself != null
                ? itself
                : HostRealm.of(frame).causes().byCaughtValue.get(new IdentityKey(thrown, null));
    }

    /** An error in other words, as the reference has for some failures of a callback, with the same Java cause. */
    public static ScriptError reworded(Frame frame, ScriptError error, String message) {
        return ScriptError.of(message).withCause(of(frame, error));
    }
}
