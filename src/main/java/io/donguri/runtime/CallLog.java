package io.donguri.runtime;

import io.donguri.runtime.value.Nil;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The calls of frozen functions, which have no frames. Before such a function calls, it writes who and where it is at its
 * depth in an array of its {@link Run}. A stack walk makes frames of those entries. An entry is a number and no
 * reference, so that writing it is one plain store.
 */
public final class CallLog {
    private static final AtomicInteger LAST_NUMBER = new AtomicInteger();
    private static final Map<Integer, Numbered> CALLEES = new ConcurrentHashMap<>();
    private static final ReferenceQueue<Callee> COLLECTED = new ReferenceQueue<>();

    private static final class Numbered extends WeakReference<Callee> {
        final int number = LAST_NUMBER.incrementAndGet();

        Numbered(Callee callee) {
            super(callee, COLLECTED);
        }
    }

    private CallLog() {}

    /** A new number for a function's code. It does not keep the code alive. */
    public static int register(Callee callee) {
        for (Reference<? extends Callee> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
            CALLEES.remove(((Numbered) gone).number);
        }
        Numbered numbered = new Numbered(callee);
        CALLEES.put(numbered.number, numbered);
        return numbered.number;
    }

    public static long entry(int calleeNumber, int position) {
        return ((long) calleeNumber << Integer.SIZE) | Integer.toUnsignedLong(position);
    }

    static Frame frameOf(long entry, Frame below, int depth) {
        Numbered numbered = CALLEES.get((int) (entry >> Integer.SIZE));
        Callee callee = numbered == null ? null : numbered.get();
        return Frame.standingIn(below, depth, callee == null ? Callee.HOST : callee, Nil.NULL, (int) entry);
    }
}
