package io.donguri.tools.dap;

import io.donguri.tools.debug.DebugSession;
import io.donguri.tools.debug.Debugger;
import io.donguri.tools.debug.LaunchedBy;
import io.donguri.tools.debug.SourceMap;
import java.io.Writer;
import java.util.Map;
import java.util.function.IntSupplier;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.jspecify.annotations.Nullable;

/** A program that runs in the adapter's own process, and prints to the editor. */
final class LaunchedProgram implements Debuggee {
    private static final int BROKEN = 70;

    volatile boolean isRunning;

    private final Debugger debugger = new Debugger(false);
    private final Outbox outbox;
    private final Launcher launcher;
    private final LaunchRequest request;
    private final boolean stopsOnEntry;
    private final IntSupplier program;
    private @Nullable Thread thread;

    LaunchedProgram(Arguments arguments, Launcher launcher, Outbox outbox) {
        this.outbox = outbox;
        this.launcher = launcher;
        this.request = LaunchRequest.of(arguments);
        this.stopsOnEntry = arguments.isSet("stopOnEntry");
        LaunchedBy editor = new LaunchedBy(arguments.isSet("noDebug") ? null : debugger, request.directory());
        this.program = launcher.prepare(request, editor, new Printer("stdout"), new Printer("stderr"));
    }

    @Override
    public Debugger debugger() {
        return debugger;
    }

    @Override
    public SourceMap.Settings mapping() {
        return new SourceMap.Settings(true, request.directory().toString(), Map.of());
    }

    @Override
    public void start(DebugSession session) {
        isRunning = true;
        thread = launcher.newThread(() -> run(session));
        thread.start();
    }

    @Override
    public boolean terminate() {
        if (thread != null) {
            thread.interrupt();
        }
        return thread != null;
    }

    /** So that it can write its coverage and its profile before the process ends. */
    void awaitEnd() {
        if (thread != null) {
            Daemons.awaitEnd(thread);
        }
    }

    private void run(DebugSession session) {
        ExitedEventArguments exit = new ExitedEventArguments();
        exit.setExitCode(BROKEN);
        try {
            debugger.threadOfCaller().noteOneProgram();
            if (stopsOnEntry) {
                session.stopOnEntry(debugger.threadOfCaller(), request.program());
            }
            exit.setExitCode(program.getAsInt());
        } finally {
            isRunning = false;
            outbox.event("exited", exit);
            Events.terminated(outbox);
        }
    }

    private final class Printer extends Writer {
        private final String category;

        Printer(String category) {
            this.category = category;
        }

        @Override
        public void write(char[] text, int offset, int length) {
            outbox.output(category, new String(text, offset, length));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
