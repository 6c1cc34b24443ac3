package io.donguri.runtime;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Any failure of a script: a value that it threw, an error of the engine, or a stop that it cannot catch.
 *
 * <p>Code that raises one needs no frame. The first function or {@code try} that the error meets records itself as the
 * {@link #origin}. Between script functions an error travels as a return value and is thrown again in the caller,
 * because HotSpot turns a throw that is caught in the same method into a jump, but takes microseconds to unwind a
 * frame.
 */
@SuppressWarnings("serial") // It never leaves the engine.
public final class ScriptError extends RuntimeException {
    /** The frame that failed. Its chain of callers is the stack trace, until the error is caught. */
    public @Nullable Frame origin;

    private final @Nullable Object thrown;
    private final boolean catchable;
    private @Nullable Throwable cause;
    private @Nullable Location syntaxLocation;
    private @Nullable Range syntaxRange;
    private boolean incomplete;
    private boolean isInModule;
    private @Nullable String limit;
    private @Nullable MissingName missingName;

    /** A name that was not found, and where it was looked for: the makings of a spelling hint. */
    public record MissingName(String name, Object holder) {}

    private ScriptError(
            @Nullable String message, @Nullable Object thrown, @Nullable Throwable cause, boolean catchable) {
        super(message, null, false, false);
        this.cause = cause;
        this.thrown = thrown;
        this.catchable = catchable;
    }

    /** An error of the engine. Each language decides what value a {@code catch} gets for it. */
    public static ScriptError of(String message) {
        return new ScriptError(message, null, null, true);
    }

    /** A {@code throw} statement's error. It has no message. */
    public static ScriptError thrown(Object value) {
        return new ScriptError(null, value, null, true);
    }

    public static ScriptError causedBy(String message, Throwable cause) {
        return new ScriptError(message, null, cause, true);
    }

    /** An error that no script can catch. */
    public static ScriptError stop(String message) {
        return new ScriptError(message, null, null, false);
    }

    /** A stop by the limit of that name, which the message then ends with. */
    public static ScriptError stopAt(String limit, String message) {
        return stop(message + " (" + limit + ")").byLimit(limit);
    }

    /** The same for an error that a script can catch. */
    public static ScriptError pastBound(String limit, String message) {
        return of(message + " (" + limit + ")").byLimit(limit);
    }

    public static ScriptError interrupted() {
        String message = "the script's thread was interrupted";
        return new ScriptError(message, null, new InterruptedException(message), false);
    }

    public static ScriptError tooDeep(Limits limits) {
        return pastBound("limit.depth", "stack overflow: calls are nested more than " + limits.depth() + " deep");
    }

    public static ScriptError tooLarge(long size, int limit) {
        return pastBound("limit.size", "a size of " + size + " is more than the " + limit + " allowed");
    }

    /** The backstop for threads whose stack is too small for the limits. */
    public static ScriptError stackExhausted() {
        return pastBound("limit.depth", "stack overflow: calls are nested deeper than the thread's stack holds");
    }

    static ScriptError syntax(String message, Location location, Range range, boolean incomplete) {
        ScriptError error = of(message);
        error.syntaxLocation = location;
        error.syntaxRange = range;
        error.incomplete = incomplete;
        error.limit = message.endsWith("(limit.nesting)") ? "limit.nesting" : null;
        return error;
    }

    public ScriptError byLimit(@Nullable String name) {
        limit = name;
        return this;
    }

    /** The option of the limit that raised it, if one did. */
    public @Nullable String limit() {
        return limit;
    }

    /** The same error of the engine's, with more words in front. */
    public ScriptError after(String words) {
        return of(words + message()).byLimit(limit);
    }

    /** Notes that a loader's script did not compile, which a host is told although another script had begun. */
    public ScriptError inModule() {
        isInModule = true;
        return this;
    }

    public boolean isInModule() {
        return isInModule;
    }

    public ScriptError withMissingName(String name, Object holder) {
        missingName = new MissingName(name, holder);
        return this;
    }

    /** Names the Java exception behind this error, which for a thrown value is found only when it is needed. */
    public ScriptError withCause(@Nullable Throwable exception) {
        cause = exception;
        return this;
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // An error belongs to one thread.
    public @Nullable Throwable getCause() {
        return cause;
    }

    /** Records the origin, unless one is known. */
    public ScriptError from(Frame frame) {
        if (origin == null) {
            origin = frame;
        }
        return this;
    }

    /** The value of the {@code throw} statement, or null if the engine raised this error. */
    public @Nullable Object thrown() {
        return thrown;
    }

    /** The engine's words; empty if a script threw. */
    public String message() {
        String message = getMessage();
        return message == null ? "" : message;
    }

    /** Whether the message is Java's text. Any other quotes a script's strings as they are, which may be bytes. */
    public boolean hasJavaMessage() {
        return thrown == null
                && (cause != null
                        || isSyntaxError()
                        || !StandardCharsets.ISO_8859_1.newEncoder().canEncode(message()));
    }

    public boolean isCatchable() {
        return catchable;
    }

    public boolean isSyntaxError() {
        return syntaxLocation != null;
    }

    /** The part of the source that a syntax error is about; null for any other error. */
    public @Nullable Range syntaxRange() {
        return syntaxRange;
    }

    /** Whether this is a syntax error that more text could mend. */
    public boolean isIncomplete() {
        return incomplete;
    }

    public @Nullable MissingName missingName() {
        return missingName;
    }

    /** Where it happened, then the calls that led there; at most {@code most} entries. */
    public List<Location> trace(int most) {
        List<Location> trace = new ArrayList<>();
        if (syntaxLocation != null) {
            trace.add(syntaxLocation);
        }
        if (origin != null) {
            trace.addAll(origin.trace(most - trace.size()));
        }
        return trace;
    }
}
