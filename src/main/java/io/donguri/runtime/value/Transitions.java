package io.donguri.runtime.value;

import io.donguri.runtime.Unweighed;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shapes that follow one shape, by the name added. Weak and bounded, as all engines in a JVM share them. */
@Unweighed
final class Transitions {
    private static final int MAX_SIZE = 512;

    private final Map<String, WeakReference<Shape>> byName = new HashMap<>(2);
    private int refusals;

    synchronized @Nullable Shape find(String name) {
        WeakReference<Shape> found = byName.get(name);
        return found == null ? null : found.get();
    }

    synchronized boolean hasRoom() {
        // Sweeping only now and then keeps a refusal cheap.
        if (byName.size() >= MAX_SIZE && refusals++ % MAX_SIZE == 0) {
            byName.values().removeIf(shape -> shape.refersTo(null));
        }
        return byName.size() < MAX_SIZE;
    }

    synchronized void add(String name, Shape shape) {
        byName.put(name, new WeakReference<>(shape));
    }
}
