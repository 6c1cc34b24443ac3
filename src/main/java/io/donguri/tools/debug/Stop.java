package io.donguri.tools.debug;

import io.donguri.interop.Halt;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.tree.ScriptCallee;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One thread standing still. The numbers by which the editor knows its frames and values end with it. */
public final class Stop {
    public enum Reason {
        ENTRY,
        STEP,
        PAUSE,
        BREAKPOINT,
        FUNCTION_BREAKPOINT,
        DEBUGGER_STATEMENT,
        CAUGHT,
        UNCAUGHT
    }

    public record Cause(
            Reason reason,
            List<Breakpoint> breakpoints,
            @Nullable ScriptError error) {}

    /** One frame, as the editor lists it. */
    public record Call(int id, String name, Document document, int line, int column) {}

    public final DebuggedThread thread;
    public final Cause cause;

    private final DebugSession session;
    private final Halt halt;
    private final List<Frame> stack;
    private final int position;
    private final @Nullable ClassLoader loader = Thread.currentThread().getContextClassLoader();
    private final BlockingQueue<Runnable> jobs = new LinkedBlockingQueue<>();
    private final Map<Integer, Object> handles = new ConcurrentHashMap<>();
    private final Map<Frame, Integer> frameIds = new ConcurrentHashMap<>();
    private volatile String errorText = "";
    private boolean takesJobs = true;
    private boolean isOver;

    /** @param position where the newest frame is */
    Stop(DebugSession session, DebuggedThread thread, Halt halt, Cause cause, List<Frame> stack, int position) {
        this.session = session;
        this.thread = thread;
        this.halt = halt;
        this.cause = cause;
        this.stack = stack;
        this.position = position;
    }

    /** Empty unless it stopped at an error. */
    public String errorText() {
        return errorText;
    }

    public int depth() {
        return stack.size();
    }

    /** Level 0 is the newest. */
    public Call call(int level) {
        Frame frame = stack.get(level);
        Source source = frame.function.source();
        Document document = session.sources.documentOf(source, loader);
        String title = ((ScriptCallee) frame.function).routine().title;
        int at = level == 0 ? position : frame.position;
        return new Call(
                frameIds.computeIfAbsent(frame, this::handleOf),
                title != null ? title : frame.function.name(),
                document,
                document.lineOf(source, source.line(at)),
                source.column(at));
    }

    /** Whether the number stands for a frame or a value of this stop. */
    public boolean has(int handle) {
        return handles.containsKey(handle);
    }

    /** Has the stopped thread look into a frame, or into a value that was found from one. */
    public <T> CompletableFuture<T> inspect(int handle, Function<Inspection, T> work) {
        Object subject = handles.get(handle);
        Frame frame =
                subject instanceof Inspection.Opened opened ? opened.frame() : (Frame) Objects.requireNonNull(subject);
        CompletableFuture<T> answer = new CompletableFuture<>();
        boolean isQueued = queue(() -> {
            try {
                answer.complete(thread.evaluate(
                        halt, frame, caller -> work.apply(new Inspection(this, caller, frame, subject))));
            } catch (RuntimeException e) {
                answer.completeExceptionally(e);
            }
            thread.takeTime();
        });
        return isQueued ? answer : CompletableFuture.failedFuture(new Refusal("the thread has gone on"));
    }

    /** Lets the thread go on, once it has answered what it was asked. A null step is no step. */
    public void end(Step.@Nullable Kind step) {
        if (session.dismiss(this)) {
            if (step != null) {
                thread.aimAt(Step.from(session, step, stack, position));
            }
            thread.hurry();
            synchronized (this) {
                queue(() -> isOver = true);
                takesJobs = false;
            }
        }
    }

    int handleOf(Object subject) {
        int handle = session.newHandle();
        handles.put(handle, subject);
        return handle;
    }

    /** Whether the error, if there is one, was raised in this frame. */
    boolean isNewest(Frame frame) {
        return frame == stack.get(0);
    }

    /** For the thread itself. It returns when the stop is over. */
    void serve() {
        ScriptError error = cause.error;
        if (error != null) {
            errorText = describe(error);
        }
        halt.giveUpTurn();
        if (!session.admit(this)) {
            return;
        }
        session.editor.stopped(this);
        boolean isInterrupted = false;
        while (!isOver) {
            try {
                jobs.take().run();
            } catch (InterruptedException e) {
                isInterrupted = true;
                end(null);
                session.editor.continued(thread);
            }
        }
        if (isInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private String describe(ScriptError error) {
        try {
            return thread.evaluate(halt, stack.get(0), caller -> new Summary(caller).of(error));
        } catch (Refusal refusal) {
            return error.message();
        }
    }

    private synchronized boolean queue(Runnable job) {
        return takesJobs && jobs.add(job);
    }
}
