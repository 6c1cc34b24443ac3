package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.runtime.Budget;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Limits;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ScriptObject;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One {@code callAsync}. In Squirrel the function runs in a thread of the language's own, in <em>legs</em>: each is a run
 * that lasts until a native function awaits a stage, and that stage's end starts the next. Between legs there are only
 * the script's frames and this object. All legs spend from one {@link Budget}.
 *
 * <p>A language that cannot suspend has one leg, in which awaiting blocks.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each action here completes the result itself.
final class AsyncCall {
    /** What a native function suspends the thread with. */
    record Awaited(CompletionStage<?> stage) {}

    /** The script between two legs. Whoever takes it from {@link #paused} may go on with it, or end it. */
    private record Paused(ScriptObject thread, Frame top) {}

    /** Its threads end after a second without work. */
    static final Executor BLOCKING =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(null, work, "donguri-async", 0, false);
                thread.setDaemon(true);
                thread.setContextClassLoader(null);
                return thread;
            });

    private final HostRealm realm;
    private final Executor executor;
    private final CompletableFuture<@Nullable Object> result = new CompletableFuture<>();
    private final AtomicReference<@Nullable Paused> paused = new AtomicReference<>();
    private final AtomicBoolean hasEnded = new AtomicBoolean();
    private volatile @Nullable Budget budget;
    private volatile @Nullable CompletableFuture<Boolean> alarm;
    private @Nullable ScriptObject thread;

    /** Handed from leg to leg, so that the whole call sees one version of each module. */
    private @Nullable Object moduleState;

    private AsyncCall(HostRealm realm, Executor executor) {
        this.realm = realm;
        this.executor = executor;
    }

    /** @param executor null for the threads that call and that complete the stages, if the language can suspend */
    static CompletionStage<@Nullable Object> start(
            HostRealm realm,
            ScriptObject function,
            @Nullable Executor executor,
            @Nullable Object @Nullable [] arguments) {
        boolean suspends = realm.embedding.guest.hasCoroutines();
        AsyncCall call = new AsyncCall(realm, executor != null ? executor : suspends ? Runnable::run : BLOCKING);
        @Nullable Object[] given = arguments == null ? new Object[0] : arguments.clone();

        call.result.whenComplete((value, failure) -> call.abandon());
        call.submit(() -> call.runLeg(frame -> call.begin(frame, function, given)));
        return call.result;
    }

    private Object begin(Frame frame, ScriptObject function, @Nullable Object[] arguments) {
        Object[] converted = Conversions.toScript(realm, arguments);
        Guest guest = realm.embedding.guest;
        if (!guest.hasCoroutines()) {
            return realm.language.call(frame, function, realm.root, converted);
        }
        ScriptObject own = guest.coroutines().newThreadForHost(frame, function);
        thread = own;
        realm.keepWaiting(own);
        return guest.coroutines().start(frame, own, converted);
    }

    private void submit(Runnable leg) {
        try {
            executor.execute(leg);
        } catch (RuntimeException | OutOfMemoryError refused) {
            end(null, refused);
        }
    }

    private void runLeg(Task<Object> work) {
        if (result.isDone()) {
            end(null, null);
            return;
        }
        Object outcome;
        try {
            outcome = realm.enter(frame -> {
                Budget whole = frame.run.spendFrom(budget);
                budget = whole;
                if (result.isDone()) {
                    whole.cancel();
                }
                frame.run.poll();
                frame.run.moduleState = moduleState;
                Object value = work.run(frame);
                moduleState = frame.run.moduleState;
                whole.pause();
                return value instanceof Awaited ? value : Conversions.toJava(realm, value);
            });
        } catch (DonguriException | RuntimeException | Error e) {
            end(null, e);
            return;
        }
        if (outcome instanceof Awaited awaited) {
            await(awaited.stage);
        } else {
            end(outcome, null);
        }
    }

    private void await(CompletionStage<?> stage) {
        ScriptObject own = Objects.requireNonNull(thread);
        Paused pause = new Paused(own, realm.embedding.guest.coroutines().newestFrame(own));
        long nanosLeft = Objects.requireNonNull(budget).nanosLeft();
        if (alarm == null && realm.settings.limits().timeMillis() != Limits.NONE) {
            CompletableFuture<Boolean> timer = new CompletableFuture<>();
            alarm = timer;
            timer.completeOnTimeout(true, nanosLeft, TimeUnit.NANOSECONDS).thenRun(this::stopIfPaused);
        }
        paused.set(pause);
        CompletableFuture<Boolean> timer = alarm;
        if (result.isDone() || (timer != null && timer.isDone())) {
            stopIfPaused();
            return;
        }
        try {
            stage.whenComplete(this::resume);
        } catch (RuntimeException refused) {
            resume(null, refused);
        }
    }

    private void resume(@Nullable Object value, @Nullable Throwable failure) {
        Paused pause = paused.getAndSet(null);
        if (pause != null) {
            Task<Object> waking = frame ->
                    realm.embedding.guest.coroutines().wakeUp(frame, pause.thread, outcomeOf(frame, value, failure));
            Legs.run(() -> submit(() -> runLeg(waking)));
        }
    }

    private Object outcomeOf(Frame frame, @Nullable Object value, @Nullable Throwable failure) {
        try {
            return failure != null
                    ? JavaErrors.ofStage(frame, Waiting.causeOf(failure))
                    : Conversions.resultToScript(realm, value);
        } catch (ScriptError unfit) {
            return unfit;
        }
    }

    /** The time is up, or the result is no longer wanted. A leg that is running finds that out by itself. */
    private void stopIfPaused() {
        Paused pause = paused.getAndSet(null);
        if (pause != null) {
            end(
                    null,
                    result.isDone()
                            ? null
                            : Failure.of(
                                    Budget.outOfTime(realm.settings.limits()).from(pause.top)));
        }
    }

    /** The result has been completed, by the script's end or by anyone else. */
    private void abandon() {
        Budget whole = budget;
        if (whole != null && !hasEnded.get()) {
            whole.cancel();
            stopIfPaused();
        }
    }

    private void end(@Nullable Object value, @Nullable Throwable failure) {
        if (!hasEnded.compareAndSet(false, true)) {
            return;
        }
        CompletableFuture<Boolean> timer = alarm;
        if (timer != null) {
            timer.cancel(false);
        }
        if (thread != null) {
            realm.stopKeeping(thread);
            thread = null;
        }
        moduleState = null;
        Budget whole = budget;
        if (whole != null) {
            realm.embedding.report(whole);
        }
        if (failure != null) {
            result.completeExceptionally(failure);
        } else {
            result.complete(value);
        }
    }
}
