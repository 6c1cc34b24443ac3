package io.donguri.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Runs parts of tests on other threads. */
public final class Threads {
    public static final int COUNT = 8;

    public interface Numbered {
        void run(int n) throws Exception;
    }

    private Threads() {}

    /** Runs the task on {@link #COUNT} threads at once. Every call gets a different number, counted from 0. */
    public static void onThreads(int callsEach, Numbered task) throws Exception {
        CyclicBarrier gate = new CyclicBarrier(COUNT);
        List<Future<Object>> runs = new ArrayList<>();
        for (int t = 0; t < COUNT; t++) {
            int first = t * callsEach;
            runs.add(start(() -> {
                gate.await();
                for (int n = first; n < first + callsEach; n++) {
                    task.run(n);
                }
                return null;
            }));
        }
        for (Future<Object> run : runs) {
            run.get();
        }
    }

    public static <T> Future<T> start(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        daemon(task);
        return task;
    }

    public static Thread daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
