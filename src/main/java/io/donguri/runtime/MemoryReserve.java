package io.donguri.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Room to report that a script has filled the heap with data that its globals still hold. Only a script that runs long
 * enough to poll can do that, so the first poll sets the room aside, unless that would count against a
 * {@code limit.allocation}.
 */
public final class MemoryReserve {
    /** G1 allocates only in free regions, which have up to a 1024th of the heap and from 1 to 32 MB. */
    private static final int BYTES =
            (int) Math.min(32 << 20, Math.max(1 << 20, Runtime.getRuntime().maxMemory() / 1024));

    private static volatile byte @Nullable [] reserve;

    private MemoryReserve() {}

    static void keep() {
        if (reserve == null) {
            reserve = new byte[BYTES];
        }
    }

    public static void release() {
        reserve = null;
    }
}
