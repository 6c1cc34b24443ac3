package io.donguri.tools.dap;

import io.donguri.tools.debug.Breakpoint;
import io.donguri.tools.debug.DebuggedThread;
import io.donguri.tools.debug.Document;
import io.donguri.tools.debug.Editor;
import io.donguri.tools.debug.Stop;
import org.eclipse.lsp4j.debug.BreakpointEventArguments;
import org.eclipse.lsp4j.debug.ContinuedEventArguments;
import org.eclipse.lsp4j.debug.LoadedSourceEventArguments;
import org.eclipse.lsp4j.debug.LoadedSourceEventArgumentsReason;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.ThreadEventArguments;

/** Tells an editor what its session does. */
record Events(Outbox outbox, Wire wire) implements Editor {
    @Override
    public void stopped(Stop stop) {
        StoppedEventArguments event = new StoppedEventArguments();
        event.setThreadId(stop.thread.id());
        event.setAllThreadsStopped(false);
        event.setReason(
                switch (stop.cause.reason()) {
                    case ENTRY -> "entry";
                    case STEP -> "step";
                    case PAUSE -> "pause";
                    case BREAKPOINT, DEBUGGER_STATEMENT -> "breakpoint";
                    case FUNCTION_BREAKPOINT -> "function breakpoint";
                    case CAUGHT, UNCAUGHT -> "exception";
                });
        if (stop.cause.error() != null) {
            event.setText(stop.errorText());
        } else if (stop.cause.reason() == Stop.Reason.DEBUGGER_STATEMENT) {
            event.setDescription("Paused on a debugger statement");
        } else if (!stop.cause.breakpoints().isEmpty()) {
            event.setHitBreakpointIds(
                    stop.cause.breakpoints().stream().map(hit -> hit.id).toArray(Integer[]::new));
        }
        outbox.event("stopped", event);
    }

    @Override
    public void continued(DebuggedThread thread) {
        ContinuedEventArguments event = new ContinuedEventArguments();
        event.setThreadId(thread.id());
        event.setAllThreadsContinued(false);
        outbox.event("continued", event);
    }

    @Override
    public void threadStarted(DebuggedThread thread) {
        ThreadEventArguments event = new ThreadEventArguments();
        event.setReason("started");
        event.setThreadId(thread.id());
        outbox.event("thread", event);
    }

    @Override
    public void loaded(Document document) {
        LoadedSourceEventArguments event = new LoadedSourceEventArguments();
        event.setReason(LoadedSourceEventArgumentsReason.NEW);
        event.setSource(Wire.source(document));
        outbox.event("loadedSource", event);
    }

    @Override
    public void placed(Breakpoint breakpoint) {
        BreakpointEventArguments event = new BreakpointEventArguments();
        event.setReason("changed");
        event.setBreakpoint(wire.breakpoint(breakpoint));
        outbox.event("breakpoint", event);
    }

    @Override
    public void log(String line) {
        outbox.output("console", line + "\n");
    }

    @Override
    public void replaced() {
        log("Another editor has attached.");
        terminated(outbox);
    }

    static void terminated(Outbox outbox) {
        outbox.event("terminated", new TerminatedEventArguments());
    }
}
