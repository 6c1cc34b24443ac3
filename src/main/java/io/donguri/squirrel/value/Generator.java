package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Pure;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** A call of a function that yields. */
public final class Generator extends ScriptObject {
    /** Null once it has ended. */
    private @Nullable Frame frame;

    private boolean running;

    Generator(Frame frame) {
        this.frame = frame;
        detach(frame);
    }

    /** A waiting frame must not keep the last run alive, and with it a finished request's writer and Bindings. */
    private static void detach(Frame frame) {
        frame.caller = null;
        frame.run = Root.of(frame).idleRun();
    }

    @Pure
    public boolean isDead() {
        return frame == null;
    }

    /** Null while it runs, and once it has ended. */
    public @Nullable Frame waitingFrame() {
        return running ? null : frame;
    }

    public String status() {
        return isDead() ? "dead" : running ? "running" : "suspended";
    }

    /** The {@code resume} operator, in the manner of {@link Calls#begin}. */
    public static Object begin(Frame caller, Object value) {
        Generator generator = expect(value);
        return DirectDepth.allowsCallFrom(caller) ? generator.resume(caller) : generator.attach(caller);
    }

    public static Generator expect(Object value) {
        if (value instanceof Generator generator) {
            return generator;
        }
        throw ScriptError.of("trying to resume a '" + Type.nameOf(value) + "',only genenerator can be resumed");
    }

    /** Runs to the next {@code yield}, or to the end. */
    public Object resume(Frame caller) {
        Frame attached = attach(caller);
        try {
            return Driver.finish(attached);
        } finally {
            // Still running only if the JVM itself failed, for lack of stack or memory.
            if (running) {
                stopped(true);
            }
        }
    }

    private Frame attach(Frame caller) {
        Frame own = frame;
        if (own == null || running) {
            throw ScriptError.of(own == null ? "resuming dead generator" : "resuming active generator");
        }
        caller.run.step();
        own.run = caller.run;
        own.caller = caller;
        own.depth = caller.depth + 1;
        Driver.admit(own, this, false);
        running = true;
        return own;
    }

    void stopped(boolean failed) {
        running = false;
        if (frame == null || failed || frame.pause == 0) {
            frame = null;
        } else {
            detach(frame);
        }
    }
}
