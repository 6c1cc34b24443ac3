package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/** A statement in frozen form, which runs in a frame that is there already. */
public abstract class Stretch {
    /**
     * Gives the statement's completion, or the {@link ScriptError} that ended it.
     *
     * @param passes after how many a loop gives {@link Jump#END_OF_SLICE}
     */
    public abstract @Nullable Object run(Frame frame, int passes);

    /** Turns what a stretch gave into a completion or a throw. */
    static @Nullable Object completion(@Nullable Object outcome) {
        if (outcome instanceof ScriptError error) {
            throw error;
        }
        return outcome;
    }

    /** For frozen code: what to give for an exception, once the locals are back in the frame. */
    public static Object failedWith(Object thrown) {
        if (thrown instanceof StackOverflowError exhausted) {
            throw exhausted;
        }
        return thrown;
    }

    /** For frozen code: moves a local out of the frame, which must not show an old value or keep it alive. */
    @SuppressWarnings("NullAway") // An empty slot is null, as it is before its first store.
    public static Object take(Object[] slots, int slot) {
        Object value = slots[slot];
        slots[slot] = null;
        return value;
    }
}
