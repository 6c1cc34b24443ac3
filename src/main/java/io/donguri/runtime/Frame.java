package io.donguri.runtime;

import io.donguri.runtime.value.Nil;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One activation of a script function, and the context that every node and built-in receives.
 *
 * <p>All that a running function needs is reached from here: its locals, its {@code this}, and through {@link #run} the
 * realm and the limits. That is why a tree can hold nothing of any run, and serve all threads at once.
 *
 * <p>Frames point to their callers, which is all that a stack trace needs. Nothing points to the newest frame, so a call
 * stores into no long-lived object, and HotSpot can drop the frame of a call that it inlines. A generator's frame
 * outlives its run, which is why the links are not final.
 */
public final class Frame {
    /** The {@link #position} of a frame that a tail call has replaced. Stack walks skip it. */
    public static final int REPLACED = -1;

    /** For a frame that runs no script function. */
    public static final Object[] NO_SLOTS = {};

    public final Callee function;
    public final Object self;

    /** Parameters, then locals and temporaries. */
    public final Object[] slots;

    public Run run;
    public @Nullable Frame caller;
    public int depth;

    /** Offset in the function's source. A node sets it before anything that can fail or call. */
    public int position;

    /** The pause at which this frame goes on, or 0 while it runs. Only resumable code uses it. */
    public int pause;

    public Frame(Frame caller, Callee function, Object self, Object[] slots) {
        this.run = caller.run;
        this.caller = caller;
        this.depth = caller.depth + 1;
        this.function = function;
        this.self = self;
        this.slots = slots;
    }

    /** The frame at the bottom of a run. */
    Frame(Run run, int depth) {
        this.run = run;
        this.depth = depth;
        this.function = Callee.HOST;
        this.self = Nil.NULL;
        this.slots = NO_SLOTS;
    }

    public Realm realm() {
        return run.realm;
    }

    /** This frame, or the nearest one below it, that a script's call stack shows. */
    public @Nullable Frame visible() {
        Frame frame = this;
        while (frame != null && (frame.position == REPLACED || frame.function == Callee.HOST)) {
            frame = frame.caller;
        }
        return frame;
    }

    /** Where this frame is, then the calls that led there; at most {@code most} entries. */
    public List<Location> trace(int most) {
        List<Location> trace = new ArrayList<>();
        for (Frame frame = visible(); frame != null && trace.size() < most; frame = frame.visibleCaller()) {
            trace.add(new Location(frame.function.name(), frame.function.source(), frame.position));
        }
        return trace;
    }

    private @Nullable Frame visibleCaller() {
        return caller == null ? null : caller.visible();
    }
}
