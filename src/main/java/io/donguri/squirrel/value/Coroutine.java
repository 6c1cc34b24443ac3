package io.donguri.squirrel.value;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Watch;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A coroutine. It is a chain of heap frames that the {@link Driver} runs on the thread of whoever wakes it. */
public final class Coroutine extends ScriptObject {

    private final Object function;
    private final Root home;
    private final Root.PerThread own;

    /** The newest frame while suspended. */
    private @Nullable Frame top;

    /** The frame below the first, while started. It has no caller, so a thread's stack is its own. */
    private @Nullable Frame bottom;

    private Object handedOut = Nil.NULL;
    private int reentriesAtStart;

    /** For each of the run's watches, what it keeps with this thread. */
    private @Nullable Object @Nullable [] notes;

    /** Whether it carries an asynchronous call from Java, and is no thread as far as scripts can tell. */
    private boolean isForHost;

    public Coroutine(Root home, Object function) {
        this.home = home;
        this.own = new Root.PerThread(home);
        this.function = function;
    }

    public static Coroutine forHost(Root home, Object function) {
        Coroutine thread = new Coroutine(home, function);
        thread.isForHost = true;
        home.realm.leaveToCollector(thread);
        return thread;
    }

    public static boolean maySuspendForHost(Frame caller) {
        return caller.run.languageState instanceof Coroutine thread
                && thread.isForHost
                && thread.reentriesAtStart == caller.run.reentries()
                && Driver.drives(caller);
    }

    /** For a caller that {@link #maySuspendForHost}. */
    public static Object suspendForHost(Frame caller, Object handedOut) {
        ((Coroutine) Objects.requireNonNull(caller.run.languageState)).handedOut = handedOut;
        return Driver.SUSPEND;
    }

    /** The built-in {@code suspend}: it must return what this returns. */
    public static Object suspend(Frame caller, Object value) {
        if (!(caller.run.languageState instanceof Coroutine thread) || thread.isForHost) {
            throw ScriptError.of("cannot suspend outside a thread");
        }
        if (thread.reentriesAtStart != caller.run.reentries()) {
            throw ScriptError.of("cannot suspend through native calls/metamethods");
        }
        thread.handedOut = value;
        return Driver.SUSPEND;
    }

    public Object function() {
        return function;
    }

    public String status() {
        return bottom == null ? "idle" : top == null ? "running" : "suspended";
    }

    /** The frame that called {@code suspend}; null unless suspended. */
    public @Nullable Frame top() {
        return top;
    }

    /** Starts the function, and gives its result or what it suspends with. */
    public Object call(Frame caller, Object[] arguments) {
        if (bottom != null) {
            throw ScriptError.of("cannot call a " + status() + " thread");
        }
        Frame first = new Frame(caller, Callee.HOST, Nil.NULL, Frame.NO_SLOTS);
        first.caller = null;
        first.depth = 0;
        return proceed(caller, first, null, arguments);
    }

    /**
     * Continues the thread.
     *
     * @param outcome what {@code suspend} returns; if it is a {@link ScriptError}, what it throws
     */
    public Object wakeUp(Frame caller, Object outcome) {
        Frame frame = top;
        if (frame == null || bottom == null) {
            throw ScriptError.of("cannot wakeup a " + status() + " thread");
        }
        frame.run = caller.run;
        Driver.giveOutcome(frame, outcome);
        return proceed(caller, bottom, frame, Calls.NO_ARGUMENTS);
    }

    private Object proceed(Frame caller, Frame first, @Nullable Frame paused, Object[] arguments) {
        Run run = caller.run;
        Object outerThread = run.languageState;
        int outerDirectDepth = run.directDepth;
        run.reenter();
        run.languageState = this;
        run.directDepth = 0;
        reentriesAtStart = run.reentries();
        bottom = first;
        // Its stack is its own, but the locals of its caller are alive all the while.
        first.held = caller;
        top = null;
        own.swapWith(home);
        if (run.watches.length > 0) {
            enterWatches(caller, first);
        }
        Object outcome;
        try {
            outcome = paused != null ? Driver.run(paused, first) : start(first, arguments);
            top = outcome instanceof Frame suspended ? suspended : null;
            // 2.2 tells the error handler only of errors after a wakeup.
            if (outcome instanceof ScriptError error && !isForHost && (paused != null || home.dialect == Dialect.V3)) {
                home.hooks.report(caller, error);
            }
        } finally {
            for (Watch watch : run.watches) {
                watch.leaveThread();
            }
            own.swapWith(home);
            first.held = null;
            bottom = top == null ? null : first;
            detachFrames();
            run.directDepth = outerDirectDepth;
            run.languageState = outerThread;
            run.leave();
        }
        if (outcome instanceof ScriptError error) {

            throw error;
        }
        Object result = top == null ? outcome : handedOut;
        handedOut = Nil.NULL;
        return result;
    }

    /**
     * Waiting frames must not keep the last run alive. Those that have run since the last time are the newest ones, so a
     * deep thread costs no more.
     */
    private void detachFrames() {
        Run idle = home.idleRun();
        for (Frame frame = top; frame != null && frame.run != idle; frame = frame.caller) {
            frame.run = idle;
        }
    }

    private void enterWatches(Frame caller, Frame first) {
        Watch[] watches = caller.run.watches;
        @Nullable Object[] kept = notes != null ? notes : new Object[watches.length];
        for (int i = 0; i < watches.length; i++) {
            kept[i] = watches[i].enterThread(caller, first, kept[i]);
        }
        notes = kept;
    }

    private Object start(Frame first, Object[] arguments) {
        Table self = home.current();
        if (!(function instanceof Closure)) {
            return Calls.callback(first, function, self, arguments);
        }
        try {
            Object begun = Calls.begin(first, function, self, arguments, false);
            return begun instanceof Frame frame ? Driver.run(frame, first) : begun;
        } catch (ScriptError badCall) {
            return badCall;
        }
    }
}
