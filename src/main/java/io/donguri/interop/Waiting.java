package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Waits on the script's own thread, and lets others use its globals meanwhile. */
public final class Waiting {
    /** The failure of a stage, on its way through a native function to the script. */
    @SuppressWarnings("serial") // It never leaves the call.
    static final class Failed extends CompletionException {
        Failed(Throwable cause) {
            super(cause);
        }
    }

    private Waiting() {}

    /** Runs code of the host's that may block, without the turn. */
    public static <T> @Nullable T forHost(Frame frame, Callable<@Nullable T> code) {
        return Outside.run(frame, code::call);
    }

    /** For the engine's own waits, which begin with the turn held. */
    public static void withoutTurn(Frame frame, CompletionStage<?> stage) {
        Outside.run(frame, () -> block(frame.run, stage));
    }

    /** The caller has given up the turn. It parks, and so holds no carrier if the thread is virtual. */
    @SuppressWarnings("FutureReturnValueIgnored") // The action cannot fail.
    static @Nullable Object block(Run run, CompletionStage<?> stage) {
        Thread thread = Thread.currentThread();
        // Not every stage has a future to give.
        CompletableFuture<@Nullable Object> outcome = new CompletableFuture<>();
        stage.whenComplete((value, failure) -> {
            if (failure == null
                    ? outcome.complete(value)
                    : outcome.completeExceptionally(new Failed(causeOf(failure)))) {
                LockSupport.unpark(thread);
            }
        });
        try {
            while (!outcome.isDone()) {
                run.poll();
                Legs.handOver();
                LockSupport.parkNanos(stage, Math.max(1, run.nanosLeft()));
            }
            return outcome.join();
        } finally {
            outcome.cancel(false);
        }
    }

    /** Dependent stages wrap what went wrong. */
    static Throwable causeOf(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause != null && (failure instanceof CompletionException || failure instanceof ExecutionException)
                ? causeOf(cause)
                : failure;
    }
}
