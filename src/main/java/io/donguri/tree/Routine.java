package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Inline;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.ScriptFunction;
import org.jspecify.annotations.Nullable;

/**
 * A function's tree, and its fastest form so far. Each language's description of a function extends it.
 *
 * <p>Until the function is frozen, the routine is its own {@link #body}, and counts the calls that it passes on to the
 * tree. A separate counter would cost a large program one more cache miss on every call.
 */
public class Routine implements Body {
    private static final int CALLS_PER_REPORT = 100;

    /** From this depth on, a function that recurses is frozen at once. */
    private static final int DEEP = 48;

    public final FunctionBody tree;
    public final FreezeMode mode;

    /** What to call. It changes once, when the function is frozen; a thread that sees the old value loses nothing. */
    public Body body;

    private final @Nullable Heat<Body> heat;
    private int untilReport;

    @SuppressWarnings("this-escape") // Nothing calls the body before construction ends.
    public Routine(FunctionBody tree, FreezeMode mode) {
        this.tree = tree;
        this.mode = mode;
        this.heat = Heat.of(Body.class, mode);
        this.body = heat == null ? tree : this;
        this.untilReport = mode == FreezeMode.ALWAYS ? 0 : CALLS_PER_REPORT;
    }

    /** Turns what a {@link Body} gave back into a value or a throw. */
    @Inline
    public static Object result(Object outcome) {
        if (outcome instanceof ScriptError error) {
            throw error;
        }
        return outcome;
    }

    @Override
    public final Object call(
            Frame caller, ScriptFunction function, Object self, Object a, Object b, Object c, Object d) {
        return --untilReport >= 0 && caller.depth < DEEP
                ? tree.call(caller, function, self, a, b, c, d)
                : review(caller, function).call(caller, function, self, a, b, c, d);
    }

    @Override
    public final Object run(Frame frame) {
        return --untilReport >= 0 && frame.depth < DEEP
                ? tree.run(frame)
                : review(frame.caller, frame.function).run(frame);
    }

    private Body review(@Nullable Frame caller, ScriptFunction function) {
        Body frozen = null;
        if (untilReport < 0 && heat != null) {
            untilReport = CALLS_PER_REPORT;
            frozen = heat.warm(tree, CALLS_PER_REPORT);
        }
        if (frozen == null && caller != null && isRecursingOnStack(caller, function)) {
            frozen = Freezer.freezeIfPossible(tree, Body.class);
        }
        if (frozen == null) {
            return tree;
        }
        body = frozen;
        return frozen;
    }

    /** A plain tree takes a JVM frame for each node that waits for a call, so deep recursion cannot wait for heat. */
    private static boolean isRecursingOnStack(Frame caller, ScriptFunction function) {
        if (caller.depth < DEEP || !caller.realm().language.recursesOnThreadStack()) {
            return false;
        }
        for (Frame frame = caller; frame != null && frame.depth > caller.depth - DEEP; frame = frame.caller) {
            if (frame.function == function) {
                return true;
            }
        }
        return false;
    }
}
