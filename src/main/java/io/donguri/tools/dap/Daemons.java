package io.donguri.tools.dap;

/** The debugger's own threads. They keep neither the JVM nor anything of the host's thread that made them alive. */
final class Daemons {
    private static final long PATIENCE_MILLIS = 2_000;

    private Daemons() {}

    static Thread of(String name, Runnable work) {
        Thread thread = new Thread(null, work, name, 0, false);
        thread.setContextClassLoader(null);
        thread.setDaemon(true);
        return thread;
    }

    /** For a thread that has been told to end. */
    static void awaitEnd(Thread thread) {
        try {
            thread.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
