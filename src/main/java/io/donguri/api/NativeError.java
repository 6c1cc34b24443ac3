package io.donguri.api;

import org.jspecify.annotations.Nullable;

/**
 * Thrown by Java code that a script called, to choose exactly what the script catches. For any other exception the
 * script gets the exception's class and message as text.
 */
public final class NativeError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Whether the script catches a value, and not the message. */
    private final boolean hasValue;

    private final transient @Nullable Object value;

    /**
     * An error like the language's own: Squirrel catches the message, and TJS2 an {@code Exception} that holds it.
     *
     * @param message what went wrong
     */
    public NativeError(String message) {
        super(message);
        this.hasValue = false;
        this.value = null;
    }

    private NativeError(boolean hasValue, @Nullable Object value) {
        super(null, null, false, false);
        this.hasValue = hasValue;
        this.value = value;
    }

    /**
     * {@return an error that acts as the statement {@code throw value}} Squirrel's {@code _get} and {@code _set} throw
     * null to say that there is no such member.
     *
     * @param value what the script catches
     */
    public static NativeError throwing(@Nullable Object value) {
        return new NativeError(true, value);
    }

    /** {@return whether this error was made by {@link #throwing}} */
    public boolean hasValue() {
        return hasValue;
    }

    /** {@return the value that was given to {@link #throwing}, or else null} */
    public @Nullable Object value() {
        return value;
    }
}
