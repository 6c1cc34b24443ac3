package io.donguri.runtime.memory;

import io.donguri.runtime.Realm;
import io.donguri.runtime.ScriptError;

/**
 * What one realm was last found to keep, and how much more it may allocate before the next look. Memory in use cannot grow
 * by more than is allocated, so between looks it stays below one and a half times the limit.
 *
 * <p>Globals that have passed the limit stay as they are. So that a script can free them, calls still run, and are only
 * stopped if they keep yet more. Each of those does keep a little more, so at last no call runs until the host has made
 * room.
 */
public final class MemoryAccount {
    private static final long LEAST_ROOM = 16 << 10;

    final long limit;

    /** Bytes to allocate before the next look. */
    long room;

    private long kept;

    /** What was kept when the limit was first found passed; 0 while it is not. */
    private long keptAtFirstStop;

    public MemoryAccount(long limit) {
        this.limit = limit;
        this.room = limit;
    }

    /** For a realm over the host's Bindings, which may hold what earlier calls stored. */
    public void expectGlobals() {
        room = 0;
    }

    /** The bytes that the realm keeps now. It needs the realm's turn. */
    public static long weigh(Realm realm) {
        try (Scale scale = new Scale(true)) {
            return scale.weigh(realm);
        }
    }

    boolean isOver() {
        return keptAtFirstStop > 0;
    }

    /** Whether so much is kept that no call may run. */
    boolean isClosed() {
        return isOver() && kept > Math.min(keptAtFirstStop, 2 * limit) + limit / 3;
    }

    /** What may be kept without a stop. */
    long allowance() {
        return isOver() ? kept + LEAST_ROOM / 4 : limit;
    }

    /** Notes a look at the globals, and tells whether they have grown past what is allowed. */
    boolean record(long bytes) {
        boolean hasGrown = bytes > allowance();
        // Growth within the allowance must not raise it.
        kept = hasGrown || !isOver() ? bytes : Math.min(kept, bytes);
        keptAtFirstStop = bytes <= limit ? 0 : isOver() ? keptAtFirstStop : bytes;
        room = isOver() ? Math.max(LEAST_ROOM, limit / 64) : limit + limit / 2 - bytes;
        return hasGrown;
    }

    ScriptError exceeded() {
        return ScriptError.stopAt(
                "limit.memory",
                isClosed()
                        ? "the globals keep far more than " + limit
                                + " bytes, so nothing runs until the host removes some"
                        : "the script keeps more than " + limit + " bytes");
    }
}
