package io.donguri.runtime;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What is left of one call's time, steps and allocation. A call made from inside another spends from both. */
final class Budget {
    private final Limits limits;
    private final @Nullable Budget outer;
    private long startNanos;
    private long startBytes;
    private long stepsLeft;

    Budget(Limits limits, @Nullable Budget outer) {
        this.limits = limits;
        this.outer = outer;
        this.stepsLeft = limits.steps();
        this.startBytes = limits.allocation() == Limits.NONE ? 0 : allocatedByThisThread();
        this.startNanos = System.nanoTime();
    }

    long stepsLeft() {
        return outer == null ? stepsLeft : Math.min(stepsLeft, outer.stepsLeft());
    }

    long nanosLeft() {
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
            budget.startBytes += budget.limits.allocation() == Limits.NONE ? 0 : sign * allocatedByThisThread();
        }
    }

    /** Stops the script if anything has run out. */
    void check() {
        if (stepsLeft < 0) {
            throw ScriptError.stop("the script took more than " + limits.steps() + " steps (limit.steps)");
        }
        if (System.nanoTime() - startNanos > TimeUnit.MILLISECONDS.toNanos(limits.timeMillis())) {
            throw ScriptError.stop("the script ran for more than " + limits.timeMillis() + " ms (limit.time)");
        }
        if (limits.allocation() != Limits.NONE && allocatedByThisThread() - startBytes > limits.allocation()) {
            throw ScriptError.stop(
                    "the script allocated more than " + limits.allocation() + " bytes (limit.allocation)");
        }
        if (outer != null) {
            outer.check();
        }
    }

    private static long allocatedByThisThread() {
        try {
            return Allocation.ofThisThread();
        } catch (LinkageError missing) {
            throw ScriptError.stop("limit.allocation needs the module jdk.management, which this Java runtime lacks");
        }
    }

    /** A class of its own, since the management classes are slow to load, and a runtime image may leave them out. */
    private static final class Allocation {
        private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        static long ofThisThread() {
            long bytes = THREADS.getCurrentThreadAllocatedBytes();
            if (bytes < 0) {
                throw ScriptError.stop(
                        "limit.allocation is set, but the JVM does not measure this thread's allocation");
            }
            return bytes;
        }
    }
}
