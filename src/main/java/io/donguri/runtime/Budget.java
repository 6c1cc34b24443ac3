package io.donguri.runtime;

import io.donguri.api.Usage;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * What is left of one call's time, steps and allocation. A call made from inside another spends from both. An
 * asynchronous call keeps one for all its runs, on whatever threads.
 */
public final class Budget {
    private final Limits limits;
    private @Nullable Budget outer;
    private volatile boolean isCancelled;

    /** Of an asynchronous call, while it runs. */
    private volatile @Nullable Thread thread;

    private long startNanos;
    private long startBytes;
    private long stepsLeft;

    Budget(Limits limits, @Nullable Budget outer) {
        this.limits = limits;
        this.outer = outer;
        this.stepsLeft = limits.steps();
        this.startBytes = bytesOfThisThread();
        this.startNanos = System.nanoTime();
    }

    public static ScriptError outOfTime(Limits limits) {
        return ScriptError.stopAt("limit.time", "the script ran for more than " + limits.timeMillis() + " ms");
    }

    public Usage usage() {
        return new Usage(limits.steps() - stepsLeft, Duration.ofNanos(System.nanoTime() - startNanos));
    }

    /** Stops the script at its next poll, and wakes it if it is waiting. For any thread. */
    public void cancel() {
        isCancelled = true;
        LockSupport.unpark(thread);
    }

    /** The call leaves this thread. Its time runs on, and any call that started it is no longer its concern. */
    public void pause() {
        startBytes -= bytesOfThisThread();
        outer = null;
        thread = null;
    }

    void resume() {
        startBytes += bytesOfThisThread();
        takeThread();
    }

    void takeThread() {
        thread = Thread.currentThread();
    }

    long stepsLeft() {
        return outer == null ? stepsLeft : Math.min(stepsLeft, outer.stepsLeft());
    }

    public long nanosLeft() {
        long left = TimeUnit.MILLISECONDS.toNanos(limits.timeMillis()) - (System.nanoTime() - startNanos);
        return outer == null ? left : Math.min(left, outer.nanosLeft());
    }

    long bytesLeft() {
        long left = limits.allocation() == Limits.NONE
                ? Long.MAX_VALUE
                : limits.allocation() - (Allocation.ofThisThread() - startBytes);
        return outer == null ? left : Math.min(left, outer.bytesLeft());
    }

    boolean limitsAllocation() {
        return limits.allocation() != Limits.NONE || (outer != null && outer.limitsAllocation());
    }

    void spend(long steps) {
        for (Budget budget = this; budget != null; budget = budget.outer) {
            budget.stepsLeft -= steps;
        }
    }

    /** Called with -1 and later with 1, this moves the start by the time and the allocation in between. */
    void shift(int sign) {
        for (Budget budget = this; budget != null; budget = budget.outer) {
            budget.startNanos += sign * System.nanoTime();
            budget.startBytes += sign * budget.bytesOfThisThread();
        }
    }

    /** Stops the script if anything has run out. */
    void check() {
        if (isCancelled) {
            throw ScriptError.stop("the call was cancelled");
        }
        if (stepsLeft < 0) {
            throw ScriptError.stopAt("limit.steps", "the script took more than " + limits.steps() + " steps");
        }
        if (System.nanoTime() - startNanos > TimeUnit.MILLISECONDS.toNanos(limits.timeMillis())) {
            throw outOfTime(limits);
        }
        if (bytesOfThisThread() - startBytes > limits.allocation()) {
            throw ScriptError.stopAt(
                    "limit.allocation", "the script allocated more than " + limits.allocation() + " bytes");
        }
        if (outer != null) {
            outer.check();
        }
    }

    /** Zero without that limit, since the management classes are slow to load. */
    private long bytesOfThisThread() {
        long bytes = limits.allocation() == Limits.NONE ? 0 : Allocation.ofThisThread();
        if (bytes < 0) {
            throw ScriptError.stop(
                            Allocation.isMissing()
                                    ? "limit.allocation needs the module jdk.management, which this Java runtime lacks"
                                    : "limit.allocation is set, but the JVM does not measure this thread's allocation")
                    .byLimit("limit.allocation");
        }
        return bytes;
    }
}
