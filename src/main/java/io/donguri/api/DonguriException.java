package io.donguri.api;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import javax.script.ScriptException;
import org.jspecify.annotations.Nullable;

/**
 * Every {@link ScriptException} that these engines throw. Lines and columns count from 1. If a Java exception ended the
 * script, it is the direct {@linkplain #getCause() cause}, also if the script threw it, or caught it and threw it again.
 */
public abstract class DonguriException extends ScriptException {
    private static final long serialVersionUID = 1L;

    /** Why a script failed. */
    public enum Kind {
        /** The text does not compile, and nothing ran; or a module that it asked for does not. */
        SYNTAX,
        /** The text does not compile because it ends too early: more lines could complete it. Nothing ran. */
        INCOMPLETE,
        /** An error was thrown and not caught. */
        RUNTIME,
        /** A limit or {@link Thread#interrupt()} stopped the script, which cannot catch that. */
        STOPPED
    }

    /**
     * One call in progress.
     *
     * @param function the function's name; empty for the place of a syntax error
     * @param fileName the name that the script had when it was compiled
     * @param line where the function had got to
     * @param column where in that line
     * @serial exclude
     */
    @SuppressWarnings("InvalidBlockTag") // Javadoc 17 otherwise demands comments on the hidden fields.
    public record Call(String function, String fileName, int line, int column) implements Serializable {}

    /**
     * For the engines.
     *
     * @param message what happened
     * @param fileName where, or null
     * @param line where, or -1
     * @param column where, or -1
     */
    protected DonguriException(String message, @Nullable String fileName, int line, int column) {
        super(message, fileName, line, column);
    }

    /** {@return why the script failed} */
    public abstract Kind kind();

    /** {@return what happened, without the position and the suggestion that {@link #getMessage()} adds} */
    public abstract String reason();

    /** {@return the name of the option, such as {@code limit.time}, if a limit stopped the script or raised its error} */
    public Optional<String> limit() {
        return Optional.empty();
    }

    /** {@return the value of the {@code throw} statement, or null if the engine or Java code raised the error} */
    public abstract @Nullable Object thrownValue();

    /** {@return the place of the failure, then the calls that led there; at most 100} */
    public abstract List<Call> callStack();

    /** {@return the text of the line that failed, if the failure has a position} */
    public abstract Optional<String> sourceLine();

    /** {@return an existing name that is spelt much like the one that the script could not find} */
    public abstract Optional<String> suggestion();
}
