package io.donguri.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Inline;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.ScriptFunction;

/** A function's tree, and its fastest form so far. Each language's description of a function extends it. */
public class Routine {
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
            return current().call(caller, function, self, a, b, c, d);
        }

        @Override
        public Object run(Frame frame) {
            return current().run(frame);
        }

        private Body current() {
            Body frozen = heat.warm(tree);
            if (frozen == null) {
                return tree;
            }
            body = frozen;
            return frozen;
        }
    }
}
