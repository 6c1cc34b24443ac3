package io.donguri.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.Reference;
import java.util.function.BooleanSupplier;

/** Waits for the garbage collector. */
public final class Garbage {
    private static final int ROUNDS = 20;

    private Garbage() {}

    public static void assertCollected(Reference<?> reference, String what) throws InterruptedException {
        collectUntil(() -> reference.refersTo(null), what + " is never collected");
    }

    public static void collectUntil(BooleanSupplier done, String otherwise) throws InterruptedException {
        for (int round = 0; round < ROUNDS && !done.getAsBoolean(); round++) {
            System.gc();
            Thread.sleep(10);
            if (round > 0) {
                clearSoftReferences();
            }
        }
        assertTrue(done.getAsBoolean(), otherwise);
    }

    /** A request larger than the heap takes no memory, but the JVM empties its soft caches before refusing it. */
    @SuppressWarnings("ReachabilityFenceUsage") // The fence only keeps the request from being optimized away.
    private static void clearSoftReferences() {
        long words = Runtime.getRuntime().maxMemory() / Long.BYTES + 1;
        try {
            if (words < Integer.MAX_VALUE - 8) {
                Reference.reachabilityFence(new long[(int) words]);
            }
        } catch (OutOfMemoryError expected) {
            // That was the aim.
        }
    }
}
