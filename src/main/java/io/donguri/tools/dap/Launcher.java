package io.donguri.tools.dap;

import io.donguri.tools.debug.LaunchedBy;
import java.io.Writer;
import java.util.concurrent.ThreadFactory;
import java.util.function.IntSupplier;

/** Runs scripts for an editor, as the command line would, on a thread that it makes. */
public interface Launcher extends ThreadFactory {
    /**
     * Checks the request, and gives what runs it and tells the exit code.
     *
     * @throws Refusal if it cannot be run
     */
    IntSupplier prepare(LaunchRequest request, LaunchedBy editor, Writer out, Writer err);
}
