package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tree.Routine;
import org.jspecify.annotations.Nullable;

/**
 * Runs frames that live on the heap: those of generators, of threads, and of calls too deep for the JVM's stack.
 *
 * <p>Such a frame runs the resumable form of its function. That form stops at a <em>pause</em> by noting the pause's
 * number in the frame and returning: a new frame to call, a value to yield, or {@link #SUSPEND}. The driver runs the
 * new frame in its place, and when that ends, puts its outcome in the caller's frame and runs the caller again, which
 * goes on from the pause. So the JVM's stack stays flat however deep the script's is.
 */
public final class Driver {
    /** What a call of {@code suspend} gives in place of a value. */
    public static final Object SUSPEND = new Object();

    /** The slots that a resumable frame has after its function's own: its owner, then the outcome of its pause. */
    public static final int EXTRA_SLOTS = 2;

    /** Stands in for the owner while a debug hook is owed a return for each frame that a tail call replaced. */
    private record TailCalls(long count, @Nullable Object owner) {
        static TailCalls after(@Nullable Object owner) {
            return owner instanceof TailCalls earlier
                    ? new TailCalls(earlier.count + 1, earlier.owner)
                    : new TailCalls(1, owner);
        }
    }

    private Driver() {}

    /** What the pause at which the frame stopped came to. Throws it if it is an error. */
    public static Object takeOutcome(Frame frame) {
        Object[] slots = frame.slots;
        Object outcome = slots[slots.length - 1];
        slots[slots.length - 1] = Nil.NULL;
        return Routine.result(outcome);
    }

    /** Whether the frame runs its resumable form, so that a built-in which it calls may return a frame to run. */
    public static boolean drives(Frame frame) {
        return frame.function instanceof Closure closure && frame.slots.length > closure.code.tree.slotCount();
    }

    static void giveOutcome(Frame frame, Object outcome) {
        frame.slots[frame.slots.length - 1] = outcome;
    }

    /** The generator that the frame is, or the instance that it constructs. */
    private static @Nullable Object owner(Frame frame) {
        return frame.slots[frame.slots.length - 2];
    }

    static void setOwner(Frame frame, @Nullable Object owner) {
        frame.slots[frame.slots.length - 2] = owner;
    }

    /** Readies a frame for {@link #run}. */
    static void admit(Frame frame, @Nullable Object owner, boolean replacesCaller) {
        int limit = frame.run.limits.depth();
        if (frame.depth > limit && frame.depth - replacedBelow(frame) - (replacesCaller ? 1 : 0) > limit) {
            throw ScriptError.tooDeep(frame.run.limits);
        }
        // A recursion can hoard without a loop.
        if (frame.run.wantsLocalsAt(frame.depth)) {
            Run.weighLocals(frame, null);
        }
        setOwner(frame, owner);
        Hooks.of(frame).notifyOf(frame, 'c');
    }

    /**
     * Whether a frame that has paused for a call is done with. Where references are counted, a tail call keeps its
     * caller's locals for as long as it would on the JVM's stack, so that a guard does not end sooner in a thread.
     */
    public static boolean drops(Frame frame) {
        if (frame.position != Frame.REPLACED) {
            return false;
        }
        Realm realm = frame.realm();
        return realm.lifetimes == null
                || (!(owner(frame) instanceof Instance)
                        && (frame.depth >= realm.language.directDepth()
                                || Hooks.of(frame).hasDebugHook()));
    }

    /** Tail calls on the JVM's stack leave their frames in the chain, but those do not count as depth. */
    private static int replacedBelow(Frame frame) {
        int count = 0;
        for (Frame link = frame.directCaller(); link != null; link = link.directCaller()) {
            count += link.position == Frame.REPLACED ? 1 : 0;
        }
        return count;
    }

    /** 2.2 tells the debug hook nothing of the frames that an error ends. */
    private static void notifyReturns(Root root, Frame frame, Object outcome, long count) {
        if (root.dialect == Dialect.V3 || !(outcome instanceof ScriptError)) {
            for (long i = 0; i < count; i++) {
                root.hooks.notifyOf(frame, 'r');
            }
        }
    }

    /** Turns what {@link Calls#begin} gave into the call's result. */
    static Object finish(Object begun) {
        return begun instanceof Frame frame ? Routine.result(run(frame, frame.caller)) : begun;
    }

    /**
     * Runs until control would pass to {@code bottom}. Gives a value or an error, or the newest frame if the thread
     * suspended.
     */
    static Object run(Frame start, @Nullable Frame bottom) {
        Frame frame = start;
        while (true) {
            Closure function = (Closure) frame.function;
            Object outcome = function.code.resumable().run(frame);
            if (outcome instanceof Frame callee) {
                if (drops(frame)) {
                    callee.caller = frame.caller;
                    callee.depth = frame.depth;
                    setOwner(callee, function.home.hooks.hasDebugHook() ? TailCalls.after(owner(frame)) : owner(frame));
                }
                frame = callee;
                continue;
            }
            if (outcome == SUSPEND) {
                return frame;
            }
            Frame caller = frame.caller;
            Run run = frame.run;
            Object owner = owner(frame);
            long returns = 1;
            if (owner instanceof TailCalls replaced) {
                returns += replaced.count;
                owner = replaced.owner;
            }
            if (function.home.hooks.hasDebugHook()) {
                notifyReturns(function.home, frame, outcome, returns);
            }
            if (owner instanceof Generator generator) {
                generator.stopped(outcome instanceof ScriptError);
            } else if (owner != null && !(outcome instanceof ScriptError)) {
                outcome = owner;
            }
            if (caller == bottom || caller == null) {
                return outcome;
            }
            // A thread's frames may have been made in an earlier run.
            if (caller.run != run) {
                caller.run = run;
            }
            giveOutcome(caller, outcome);
            frame = caller;
        }
    }
}
