package io.donguri.interop;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A realm's lock: reentrant, fair, and interruptible while waiting. Its value is the id of the thread that holds it.
 *
 * <p>It is given up and taken again around every call into Java, so it is built for that to cost one atomic instruction,
 * where {@code ReentrantLock} takes a second and two reference stores. The price is that a release can just miss a thread
 * that is starting to wait, which is why the first waiting thread also looks again by itself.
 *
 * <p>Handing the turn to a waiting thread at every release would make each of those calls a switch of threads. So it is
 * fair by time: a thread may take the turn back until the first in line has been first for one slice, and then has to
 * hand it over.
 */
@SuppressWarnings("serial") // It extends AtomicLong only to spare each realm an object.
class Turn extends AtomicLong {
    private static final long FREE = 0;
    private static final int SPINS = 64;
    private static final long SLICE_NANOS = 500_000;
    private static final long LONGEST_SLEEP_NANOS = 128_000_000;

    /** Beyond the first; only the holder touches it. */
    private int holds;

    private volatile @Nullable Waiter first;
    private @Nullable Waiter last;

    private static final class Waiter {
        final Thread thread = Thread.currentThread();

        @Nullable
        Waiter next;

        long firstSince;
        volatile boolean isWoken;
    }

    /** False, with the thread's flag still set, if the wait was interrupted. */
    final boolean take() {
        long thread = Thread.currentThread().getId();
        return compareAndSet(FREE, thread) || takeAgain(thread) || spin(thread) || await(thread);
    }

    /** False if another thread has the turn. */
    final boolean takeIfFree() {
        long thread = Thread.currentThread().getId();
        return compareAndSet(FREE, thread) || takeAgain(thread);
    }

    final void release() {
        if (holds > 0) {
            holds--;
            return;
        }
        Waiter waiter = first;
        if (waiter == null) {
            lazySet(FREE);
        } else {
            releaseBefore(waiter);
        }
    }

    final boolean isMine() {
        return get() == Thread.currentThread().getId();
    }

    private void releaseBefore(Waiter waiter) {
        if (System.nanoTime() - waiter.firstSince > SLICE_NANOS && handOver(waiter)) {
            LockSupport.unpark(waiter.thread);
            return;
        }
        set(FREE);
        if (!waiter.isWoken) {
            waiter.isWoken = true;
            LockSupport.unpark(waiter.thread);
        }
    }

    private synchronized boolean handOver(Waiter waiter) {
        if (first != waiter) {
            return false;
        }
        leaveLine(waiter);
        set(waiter.thread.getId());
        return true;
    }

    private boolean takeAgain(long thread) {
        if (get() != thread) {
            return false;
        }
        holds++;
        return true;
    }

    private boolean spin(long thread) {
        for (int i = 0; i < SPINS && first == null; i++) {
            Thread.onSpinWait();
            if (get() == FREE && compareAndSet(FREE, thread)) {
                return true;
            }
        }
        return false;
    }

    private boolean await(long thread) {
        Waiter waiter = joinLine();
        for (long nanos = SLICE_NANOS; ; nanos = Math.min(2 * nanos, LONGEST_SLEEP_NANOS)) {
            waiter.isWoken = false;
            synchronized (this) {
                if (get() == thread) {
                    return true;
                }
                boolean taken = first == waiter && compareAndSet(FREE, thread);
                if (taken || waiter.thread.isInterrupted()) {
                    leaveLine(waiter);
                    Waiter next = first;
                    if (!taken && next != null) {
                        // The release that this thread was woken for may have been the last.
                        LockSupport.unpark(next.thread);
                    }
                    return taken;
                }
            }
            LockSupport.parkNanos(this, first == waiter ? nanos : LONGEST_SLEEP_NANOS);
        }
    }

    private synchronized Waiter joinLine() {
        Waiter waiter = new Waiter();
        if (last == null) {
            makeFirst(waiter);
        } else {
            last.next = waiter;
        }
        last = waiter;
        return waiter;
    }

    private synchronized void leaveLine(Waiter waiter) {
        Waiter before = null;
        for (Waiter link = first; link != null && link != waiter; link = link.next) {
            before = link;
        }
        if (before == null) {
            makeFirst(waiter.next);
        } else {
            before.next = waiter.next;
        }
        if (last == waiter) {
            last = before;
        }
    }

    private void makeFirst(@Nullable Waiter waiter) {
        if (waiter != null) {
            waiter.firstSince = System.nanoTime();
        }
        first = waiter;
    }
}
