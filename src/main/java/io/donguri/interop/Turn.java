package io.donguri.interop;

import java.util.concurrent.atomic.AtomicLong;

/**
 * A realm's lock: reentrant, and interruptible while waiting. Its value is the id of the thread that holds it.
 *
 * <p>It is given up and taken again around every call into Java, so it is built for that to cost one atomic instruction,
 * where {@code ReentrantLock} takes a second and two reference stores. The price is that a release can just miss a thread
 * that is starting to wait, which is why waiting threads also look again by themselves.
 */
@SuppressWarnings("serial") // It extends AtomicLong only to spare each realm an object.
final class Turn extends AtomicLong {
    private static final long FREE = 0;
    private static final int SPINS = 64;
    private static final long LONGEST_WAIT_MILLIS = 128;

    /** Beyond the first; only the holder touches it. */
    private int holds;

    private volatile boolean hasWaiters;
    private int waiters;

    /** False, with the thread's flag still set, if the wait was interrupted. */
    boolean take() {
        long thread = Thread.currentThread().getId();
        return compareAndSet(FREE, thread) || takeSlowly(thread);
    }

    void release() {
        if (holds > 0) {
            holds--;
            return;
        }
        lazySet(FREE);
        if (hasWaiters) {
            wakeOne();
        }
    }

    boolean isMine() {
        return get() == Thread.currentThread().getId();
    }

    private boolean takeSlowly(long thread) {
        if (get() == thread) {
            holds++;
            return true;
        }
        for (int i = 0; i < SPINS; i++) {
            Thread.onSpinWait();
            if (get() == FREE && compareAndSet(FREE, thread)) {
                return true;
            }
        }
        return await(thread);
    }

    private synchronized boolean await(long thread) {
        waiters++;
        hasWaiters = true;
        try {
            for (long millis = 1; !compareAndSet(FREE, thread); millis = Math.min(2 * millis, LONGEST_WAIT_MILLIS)) {
                wait(millis);
            }
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            waiters--;
            hasWaiters = waiters > 0;
        }
    }

    private synchronized void wakeOne() {
        notify();
    }
}
