package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Inline;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.ScriptFunction;
import org.jspecify.annotations.Nullable;

/** A function's tree, and its fastest form so far. Each language's description of a function extends it. */
public class Routine {
    /** From this depth on, a function that recurses is frozen at once. */
    private static final int DEEP = 48;

    public final FunctionBody tree;
    public final FreezeMode mode;

    /** What to call. It changes once, when the function is frozen; a thread that sees the old value loses nothing. */
    public Body body;

    @SuppressWarnings("this-escape") // Nothing calls the warming body before construction ends.
    public Routine(FunctionBody tree, FreezeMode mode) {
        this.tree = tree;
        this.mode = mode;
        Heat<Body> heat = Heat.of(Body.class, mode);
        this.body = heat == null ? tree : new Warming(heat);
    }

    /** Turns what a {@link Body} gave back into a value or a throw. */
    @Inline
    public static Object result(Object outcome) {
        if (outcome instanceof ScriptError error) {
            throw error;
        }
        return outcome;
    }

    private final class Warming implements Body {
        private final Heat<Body> heat;

        Warming(Heat<Body> heat) {
            this.heat = heat;
        }

        @Override
        public Object call(Frame caller, ScriptFunction function, Object self, Object a, Object b, Object c, Object d) {
            return current(caller, function).call(caller, function, self, a, b, c, d);
        }

        @Override
        public Object run(Frame frame) {
            return current(frame.caller, frame.function).run(frame);
        }

        /** A plain tree takes a JVM frame for each node that waits for a call, so deep recursion cannot wait for heat. */
        private Body current(@Nullable Frame caller, ScriptFunction function) {
            Body frozen = heat.warm(tree);
            if (frozen == null
                    && caller != null
                    && caller.depth >= DEEP
                    && caller.realm().language.recursesOnThreadStack()
                    && isRecursing(caller, function)) {
                frozen = Freezer.freezeIfPossible(tree, Body.class);
            }
            if (frozen == null) {
                return tree;
            }
            body = frozen;
            return frozen;
        }
    }

    private static boolean isRecursing(Frame caller, ScriptFunction function) {
        for (Frame frame = caller; frame != null && frame.depth > caller.depth - DEEP; frame = frame.caller) {
            if (frame.function == function) {
                return true;
            }
        }
        return false;
    }
}
