package io.donguri.runtime;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** The JVM's count of what a thread has allocated. */
public final class Allocation {
    private static volatile boolean isMissing;

    private Allocation() {}

    /** Negative on a virtual thread, and on a runtime without the module {@code jdk.management}. */
    public static long ofThisThread() {
        try {
            return isMissing ? -1 : Counter.THREADS.getCurrentThreadAllocatedBytes();
        } catch (LinkageError e) {
            isMissing = true;
            return -1;
        }
    }

    static boolean isMissing() {
        return isMissing;
    }

    /** A class of its own, since a runtime image may leave the management classes out. */
    private static final class Counter {
        static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    }
}
