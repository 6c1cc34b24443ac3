package io.donguri.cli;

import java.util.function.IntSupplier;

/** What a command does if Ctrl-C or another signal ends the process. */
final class Signals {
    private Signals() {}

    /** Gives the result of the work. If the process is ended before that, {@code lastWords} runs on another thread. */
    static int during(Runnable lastWords, IntSupplier work) {
        Thread hook = new Thread(lastWords, "donguri-signal");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.getAsInt();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                // The hook is running.
            }
        }
    }
}
