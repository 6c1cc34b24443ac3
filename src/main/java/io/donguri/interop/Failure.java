package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Location;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A script error that has left for Java. It remembers the error, in case Java lets it travel into a calling script. */
public final class Failure extends DonguriException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_CALLS = 100;

    private final Kind kind;
    private final String reason;
    private final Call[] calls;
    private final @Nullable String sourceLine;
    private final @Nullable String suggestion;
    private final @Nullable String limit;
    private final transient ScriptError error;
    private transient @Nullable Run run;
    private transient @Nullable Object thrownValue;

    private Failure(ScriptError error, String reason, @Nullable String suggestion, List<Location> trace) {
        super(
                reason + Spelling.hint(error, suggestion),
                trace.isEmpty() ? null : trace.get(0).source().name(),
                trace.isEmpty() ? -1 : trace.get(0).line(),
                trace.isEmpty() ? -1 : trace.get(0).column());
        this.error = error;
        this.kind = kindOf(error);
        this.limit = error.limit();
        this.reason = reason;
        this.suggestion = suggestion;
        this.sourceLine = trace.isEmpty()
                ? null
                : trace.get(0).source().lineText(trace.get(0).position());
        this.calls = new Call[trace.size()];
        for (int i = 0; i < calls.length; i++) {
            Location place = trace.get(i);
            calls[i] = new Call(place.function(), place.source().name(), place.line(), place.column());
        }
        if (error.getCause() != null) {
            initCause(error.getCause());
        }
        showCallsInStackTrace();
    }

    /** For an error outside any run. */
    public static DonguriException of(ScriptError error) {
        return new Failure(error, error.message(), null, error.trace(MOST_CALLS));
    }

    /** Ends a run that failed. */
    static Failure ending(Run run, ScriptError error) {
        List<Location> trace = error.trace(MOST_CALLS);
        Object thrown = error.thrown();
        if (thrown != null) {
            run.realm.leaveToCollector(thrown);
        }
        error.withCause(Causes.of(run.base, error));
        String reason = thrown == null ? error.message() : "uncaught " + run.realm.language.typeName(thrown);
        String suggestion = null;
        Throwable alsoFailed = null;
        try {
            if (kindOf(error) == Kind.RUNTIME) {
                reason = run.realm.language.reportUncaught(run.base, error);
                suggestion = Spelling.suggest(run.base, error);
            }
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            alsoFailed = e;
        }
        try {
            run.finish();
        } catch (RuntimeException e) {
            alsoFailed = e;
        }
        Profile profile = HostRealm.of(run.base).profile;
        if (profile.byteStrings() && !error.hasJavaMessage()) {
            reason = profile.toJava(reason);
        }
        ScriptError second = alsoFailed == null ? null : JavaErrors.escaped(alsoFailed);
        if (second != null && !second.isCatchable() && error.isCatchable()) {
            // The error handler, or the code that gives the message, was stopped. That is what the host must learn.
            Failure stop = new Failure(second, second.message(), null, second.trace(MOST_CALLS));
            stop.addSuppressed(new Failure(error, reason, suggestion, trace));
            return stop;
        }
        Failure failure = new Failure(error, reason, suggestion, trace);
        failure.run = run;
        failure.thrownValue = thrown == null ? null : Conversions.toJava(HostRealm.of(run.base), thrown);
        if (second != null) {
            failure.addSuppressed(of(second));
        }
        return failure;
    }

    /** The error to raise in a script whose call into Java ended with this failure. */
    ScriptError resumeIn(Frame frame) {
        if (run != null && HostRealm.of(run.base).embedding.isLike(HostRealm.of(frame).embedding)) {
            run.base.caller = frame;
            return error.from(frame);
        }
        // If the caller's own limits have run out too, it has already been stopped on its way back from Java.
        Throwable cause = getCause();
        return ScriptError.causedBy(reason, cause == null ? this : cause);
    }

    private static Kind kindOf(ScriptError error) {
        if (!error.isCatchable()) {
            return Kind.STOPPED;
        }
        if (error.isSyntaxError() && error.isInModule()) {
            return Kind.SYNTAX;
        }
        if (error.isSyntaxError() && error.origin == null) {
            return error.isIncomplete() ? Kind.INCOMPLETE : Kind.SYNTAX;
        }
        return Kind.RUNTIME;
    }

    /** Logs show a stack trace and nothing else, so the script's calls go on top of it. */
    private void showCallsInStackTrace() {
        List<StackTraceElement> elements = new ArrayList<>();
        for (Call call : calls) {
            if (!call.function().isEmpty()) {
                elements.add(new StackTraceElement("<script>", call.function(), call.fileName(), call.line()));
            }
        }
        for (StackTraceElement element : getStackTrace()) {
            if (!element.getClassName().equals(Failure.class.getName())) {
                elements.add(element);
            }
        }
        setStackTrace(elements.toArray(new StackTraceElement[0]));
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public Optional<String> limit() {
        return Optional.ofNullable(limit);
    }

    @Override
    public String reason() {
        return reason;
    }

    @Override
    public @Nullable Object thrownValue() {
        return thrownValue;
    }

    @Override
    public List<Call> callStack() {
        return List.of(calls);
    }

    @Override
    public Optional<String> sourceLine() {
        return Optional.ofNullable(sourceLine);
    }

    @Override
    public Optional<String> suggestion() {
        return Optional.ofNullable(suggestion);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // Only the public type's name is of use to a reader.
    public String toString() {
        return DonguriException.class.getName() + ": " + getMessage();
    }
}
