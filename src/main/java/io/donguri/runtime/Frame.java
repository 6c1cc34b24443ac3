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
 * <p>Frames point to their callers, and nothing points to the newest one. A generator's frame outlives its run, which is
 * why the links are not final.
 *
 * <p>A frozen function has no frame. Where it passes one on, it makes a {@linkplain #standingIn stand-in}, and its calls
 * of other functions leave a gap in the chain that {@link #directCaller} fills from the {@link CallLog}.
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
    /** The nearest frame below that exists. */
    public @Nullable Frame caller;

    public int depth;

    /** Offset in the function's source. A node sets it before anything that can fail or call. */
    public int position;

    /** The pause at which this frame goes on, or 0 while it runs. Only resumable code uses it. */
    public int pause;

    /**
     * What is kept alive outside the slots, for {@code limit.memory} to find: a frozen function's locals, a built-in's result
     * so far, or the frame that waits for a thread or for Java.
     */
    public @Nullable Object held;

    public Frame(Frame caller, Callee function, Object self, Object[] slots) {
        this(caller, caller.depth + 1, function, self, slots);
    }

    public Frame(Frame below, int depth, Callee function, Object self, Object[] slots) {
        this.run = below.run;
        this.caller = below;
        this.depth = depth;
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

    /** The frame that a frozen function would have at this point, but for its locals. */
    public static Frame standingIn(Frame below, int depth, Callee function, Object self, int position) {
        Frame frame = new Frame(below, depth, function, self, NO_SLOTS);
        frame.position = position;
        return frame;
    }

    /** The same under {@code limit.memory}, with those of its locals that may be objects. */
    public static Frame holding(Frame below, int depth, Callee function, Object self, int position, Object locals) {
        Frame frame = standingIn(below, depth, function, self, position);
        frame.held = locals;
        return frame;
    }

    /** The same for a call by a function that has no such locals. It needs no frame if the one below holds as much. */
    @SuppressWarnings("ReferenceEquality")
    public static Frame holdingSelf(Frame below, int depth, Callee function, Object self, int position) {
        return below.function == function && below.self == self
                ? below
                : holding(below, depth, function, self, position, NO_SLOTS);
    }

    @Inline
    public Realm realm() {
        return run.realm;
    }

    /** This frame, for a node that passes it on more than once. A frozen function then makes only one stand-in. */
    @Pure
    public Frame passedOn() {
        return this;
    }

    /** Counts a call from this frame, and gives the frame to pass to the callee's body. */
    public Frame beginCall(boolean isTail) {
        run.step();
        if (isTail) {
            position = REPLACED;
        }
        return this;
    }

    /** The frame of the function that called this one. Ask while that call lasts, or before the next one. */
    public @Nullable Frame directCaller() {
        Frame below = caller;
        if (below != null && below.depth < depth - 1) {
            caller = CallLog.frameOf(run.callLog[depth - 1], below, depth - 1);
        }
        return caller;
    }

    /** This frame, or the nearest one below it, that a script's call stack shows. */
    public @Nullable Frame visible() {
        Frame frame = this;
        while (frame != null && (frame.position == REPLACED || frame.function == Callee.HOST)) {
            frame = frame.directCaller();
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
        Frame below = directCaller();
        return below == null ? null : below.visible();
    }
}
