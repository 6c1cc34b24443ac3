package io.donguri.interop;

import io.donguri.api.DonguriException;
import io.donguri.api.NativeError;
import io.donguri.api.UncheckedScriptException;
import io.donguri.runtime.Frame;
import io.donguri.runtime.MemoryReserve;
import io.donguri.runtime.ScriptError;
import java.lang.reflect.InvocationTargetException;

/** Turns Java's exceptions into script errors. */
public final class JavaErrors {
    private JavaErrors() {}

    /** For an exception that the host's code threw at a script. */
    static ScriptError thrownByHost(Frame frame, Throwable exception) {
        Throwable thrown = exception;
        if (thrown instanceof InvocationTargetException wrapper && wrapper.getCause() != null) {
            thrown = wrapper.getCause();
        }
        if (thrown instanceof Waiting.Failed failed) {
            return ofStage(frame, Waiting.causeOf(failed));
        }
        if (thrown instanceof UncheckedScriptException wrapper) {
            thrown = wrapper.getCause();
        }
        if (thrown instanceof Failure failure) {
            return failure.resumeIn(frame);
        }
        if (thrown instanceof NativeError error) {
            return error.hasValue()
                    ? ScriptError.thrown(Conversions.toScript(HostRealm.of(frame), error.value()))
                    : ScriptError.causedBy(String.valueOf(error.getMessage()), error);
        }
        if (thrown instanceof InterruptedException) {
            Thread.currentThread().interrupt();
            return ScriptError.interrupted();
        }
        return escaped(thrown);
    }

    /** For an exception that comes from elsewhere, and says nothing of this thread or of this script's limits. */
    static ScriptError ofStage(Frame frame, Throwable failure) {
        Throwable cause = failure instanceof UncheckedScriptException wrapper ? wrapper.getCause() : failure;
        if (cause instanceof DonguriException ofScript) {
            return ScriptError.causedBy(ofScript.reason(), ofScript);
        }
        return cause instanceof NativeError
                ? thrownByHost(frame, cause)
                : ScriptError.causedBy(cause.toString(), cause);
    }

    /** For an exception from anywhere, the JVM's own backstops included. */
    public static ScriptError escaped(Throwable thrown) {
        if (thrown instanceof ScriptError error) {
            return error;
        }
        if (thrown instanceof UncheckedScriptException wrapper
                && wrapper.getCause().kind() == DonguriException.Kind.STOPPED) {
            // A view was stopped under Java code that keeps the turn, such as an equals.
            return ScriptError.stop(wrapper.getCause().reason())
                    .byLimit(wrapper.getCause().limit().orElse(null))
                    .withCause(wrapper.getCause().getCause());
        }
        if (thrown instanceof StackOverflowError) {
            return ScriptError.stackExhausted();
        }
        if (thrown instanceof OutOfMemoryError) {
            MemoryReserve.release();
            return ScriptError.stop("the JVM ran out of memory; the option limit.allocation stops a script earlier");
        }
        return ScriptError.causedBy(thrown.toString(), thrown);
    }
}
