package io.donguri.tools.debug;

import io.donguri.api.DonguriException;
import io.donguri.interop.Halt;
import io.donguri.interop.Task;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Watch;
import java.lang.ref.WeakReference;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A Java thread that runs scripts. It decides at each point and each error whether to stop. */
public final class DebuggedThread implements Watch {
    /** How long an evaluation may go on once the editor has lost interest in it. */
    private static final long GRACE_NANOS = 500_000_000;

    private final Debugger debugger;
    private final int id;
    private final WeakReference<Thread> thread = new WeakReference<>(Thread.currentThread());
    private final CallChain chain = new CallChain();
    private final AtomicReference<@Nullable Step> step = new AtomicReference<>();

    /** Whether every point needs a closer look. */
    private volatile boolean isAlert;

    private volatile boolean isRunning;
    private volatile @Nullable Long hurriedAt;

    /** The session for which an expression is being evaluated, if one is. */
    private @Nullable DebugSession evaluatingFor;

    private @Nullable ScriptError lastShown;
    private boolean runsOneProgram;

    DebuggedThread(Debugger debugger, int id) {
        this.debugger = debugger;
        this.id = id;
        this.isAlert = debugger.holdsScripts();
    }

    public int id() {
        return id;
    }

    public String name() {
        Thread own = thread.get();
        String name = own == null || own.getName().isEmpty() ? "thread " + id : own.getName();
        return isRunning ? name : name + " (no script running)";
    }

    /** Stops the expression that is being evaluated, unless it ends soon. */
    public void hurry() {
        hurriedAt = System.nanoTime();
    }

    /** For the thread itself. A step off the end of one of its scripts then goes into the next. */
    public void noteOneProgram() {
        runsOneProgram = true;
    }

    /** What a probe calls. */
    public static void reach(Frame frame, int watch, Point point) {
        DebuggedThread thread = (DebuggedThread) frame.run.watches[watch];
        if (thread.isAlert || point.breakpoints != null) {
            thread.arrive(frame, point);
        }
    }

    void aimAt(@Nullable Step next) {
        step.set(next);
        isAlert = true;
    }

    void begin(Run run) {
        chain.enter(run);
        isRunning = true;
    }

    @Override
    public void end() {
        if (chain.leave()) {
            isRunning = false;
            lastShown = null;
            step.updateAndGet(next -> next != null && next.reason == Stop.Reason.STEP ? pastEnd(next) : next);
        }
    }

    /** A pooled thread must not stop in a request that the user never looked at. */
    private @Nullable Step pastEnd(Step unfinished) {
        return runsOneProgram ? unfinished.toAnyPoint() : null;
    }

    @Override
    public @Nullable Object enterThread(Frame waker, Frame bottom, @Nullable Object note) {
        chain.cross(bottom, waker);
        return null;
    }

    @Override
    public void leaveThread() {
        chain.comeBack();
    }

    @Override
    public void poll() {
        Long since = hurriedAt;
        DebugSession session = evaluatingFor;
        if (session != null && (!session.isOpen() || (since != null && System.nanoTime() - since > GRACE_NANOS))) {
            throw ScriptError.stop("the evaluation was cancelled");
        }
    }

    @Override
    public void caught(Frame frame, ScriptError error) {
        stopAt(error, true, frame);
    }

    /** An error that a script around the Java caller will catch is shown when it does. */
    @Override
    public void uncaught(ScriptError error) {
        if (error.isCatchable()
                && debugger.session() != null
                && chain.aroundRun().stream().noneMatch(this::catches)) {
            stopAt(error, false, chain.run().base);
        }
    }

    /** Runs work for the editor, during which no point stops anything. */
    <T> T evaluate(Halt halt, Frame frame, Task<T> work) {
        evaluatingFor = debugger.session();
        try {
            if (evaluatingFor == null) {
                throw new Refusal("the editor has detached");
            }
            return halt.runAt(frame, caller -> Outcome.of(caller, work)).orRefuse();
        } catch (DonguriException e) {
            throw new Refusal(e.reason());
        } finally {
            evaluatingFor = null;
        }
    }

    /** The editor wants answers again. */
    void takeTime() {
        hurriedAt = null;
    }

    private void arrive(Frame frame, Point point) {
        if (evaluatingFor != null) {
            return;
        }
        if (debugger.holdsScripts()) {
            awaitEditor(frame.run);
        }
        Step next = currentStep();
        DebugSession session = debugger.session();
        List<Breakpoint> breakpoints = point.breakpoints;
        boolean endsStep = next != null && next.endsAt(frame, point);
        if (session == null || (!endsStep && breakpoints == null)) {
            return;
        }
        // Frozen code takes it that no call changes its position.
        int position = frame.position;
        frame.position = point.scope;
        try (Halt halt = new Halt(frame.run)) {
            takeTime();
            List<Breakpoint> hit = (breakpoints == null ? List.<Breakpoint>of() : breakpoints)
                    .stream()
                            .filter(breakpoint -> breakpoint.isHit(this, halt, frame, session.editor))
                            .toList();
            Stop.Reason reason = reasonAt(point, hit, endsStep ? next : null);
            if (reason != null) {
                new Stop(session, this, halt, new Stop.Cause(reason, hit, null), chain.from(frame), point.position)
                        .serve();
            }
        } finally {
            frame.position = position;
        }
    }

    private @Nullable Step currentStep() {
        Step next = step.updateAndGet(known -> known != null && known.session.isOpen() ? known : null);
        if (next == null) {
            isAlert = false;
            // The editor may have set one just now.
            if (step.get() != null) {
                isAlert = true;
            }
        }
        return next;
    }

    private static Stop.@Nullable Reason reasonAt(Point point, List<Breakpoint> hit, @Nullable Step ended) {
        if (ended != null && ended.reason == Stop.Reason.ENTRY) {
            return ended.reason;
        } else if (!hit.isEmpty()) {
            return hit.get(0).isOnFunction() ? Stop.Reason.FUNCTION_BREAKPOINT : Stop.Reason.BREAKPOINT;
        } else if (ended != null) {
            return ended.reason;
        }
        return point.kind == Point.Kind.DEBUGGER_STATEMENT ? Stop.Reason.DEBUGGER_STATEMENT : null;
    }

    private void awaitEditor(Run run) {
        try (Halt halt = new Halt(run)) {
            halt.giveUpTurn();
            try {
                debugger.awaitRelease();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** @param reached the frame that the error has come to */
    @SuppressWarnings("ReferenceEquality") // An error that passes through Java leaves more than one run.
    private void stopAt(ScriptError error, boolean isCaught, Frame reached) {
        DebugSession session = debugger.session();
        Frame origin = error.origin;
        if (session == null
                || !session.stopsOn(isCaught)
                || evaluatingFor != null
                || origin == null
                || error == lastShown) {
            return;
        }
        lastShown = error;
        Set<Frame> frames = new LinkedHashSet<>(chain.from(origin));
        frames.addAll(chain.from(reached));
        Object thrown = error.thrown();
        if (thrown != null) {
            reached.realm().leaveToCollector(thrown);
        }
        if (!frames.isEmpty()) {
            List<Frame> stack = List.copyOf(frames);
            Stop.Cause cause = new Stop.Cause(isCaught ? Stop.Reason.CAUGHT : Stop.Reason.UNCAUGHT, List.of(), error);
            try (Halt halt = new Halt(reached.run)) {
                takeTime();
                new Stop(session, this, halt, cause, stack, stack.get(0).position).serve();
            }
        }
    }

    private boolean catches(Frame frame) {
        return debugger.scripts().stream()
                .anyMatch(script -> script.source == frame.function.source() && script.catchesAt(frame.position));
    }
}
