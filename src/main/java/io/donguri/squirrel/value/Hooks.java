package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Lifetimes;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import org.jspecify.annotations.Nullable;

/** The functions with which a script watches itself: the error handler and the debug hook. */
public final class Hooks {
    @Nullable
    Object errorHandler;

    @Nullable
    Object debugHook;

    private final Root root;

    private boolean inHook;

    Hooks(Root root) {
        this.root = root;
    }

    public static Hooks of(Frame frame) {
        return Root.of(frame).hooks;
    }

    public void setErrorHandler(@Nullable Object handler) {
        errorHandler = handler;
        keep(handler);
    }

    private void keep(@Nullable Object function) {
        root.realm.markState();
        if (function != null) {
            root.realm.leaveToCollector(function);
        }
    }

    /** No object ends meanwhile, since a result or an error may be on its way, and with it the frames that failed. */
    private void call(Frame frame, Object function, Object... arguments) {
        Lifetimes lifetimes = frame.realm().lifetimes;
        if (lifetimes != null) {
            lifetimes.pause();
        }
        try {
            Calls.callback(frame, function, root.current(), arguments);
        } finally {
            if (lifetimes != null) {
                lifetimes.resume();
            }
        }
    }

    /** Shows an error to the error handler, above the frames in which it happened. */
    public void report(Frame frame, ScriptError error) {
        Object handler = errorHandler;
        if (handler == null || !error.isCatchable()) {
            return;
        }
        try {
            call(error.origin == null ? frame : error.origin, handler, Errors.valueOf(frame, error));
        } catch (ScriptError inHandler) {
            // The first error is the one that matters, as in the reference.
            Errors.rethrowIfFatal(inHandler);
        }
    }

    public void setDebugHook(Frame frame, @Nullable Object hook) {
        debugHook = hook;
        keep(hook);
        prepare(frame.run);
    }

    /** Only the {@link Driver} reports calls to the debug hook, so while there is one, all calls must go through it. */
    public void prepare(Run run) {
        if (debugHook != null) {
            run.directDepth = 0;
        }
    }

    boolean hasDebugHook() {
        return debugHook != null;
    }

    /** Tells the debug hook of a call ({@code 'c'}), a return ({@code 'r'}) or a new line ({@code 'l'}). */
    public void notifyOf(Frame frame, char event) {
        Object hook = debugHook;
        if (hook == null || inHook) {
            return;
        }
        FunctionCode code = ((Closure) frame.function).code;
        long line = code.lineAt(frame.position);
        Object name = code.name == null ? Nil.NULL : code.name;
        inHook = true;
        try {
            call(frame, hook, (long) event, code.source.name(), line, name);
        } catch (ScriptError error) {
            Errors.rethrowIfFatal(error);
        } finally {
            inHook = false;
        }
    }

    /** Chooses whether code compiled from now on reports its lines to the debug hook. */
    public void setDebugInfo(boolean enabled) {
        root.realm.setCodeOptions(root.realm.codeOptions().withLineEvents(enabled));
    }
}
