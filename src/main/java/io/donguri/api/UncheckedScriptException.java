package io.donguri.api;

import java.util.Objects;

/**
 * A script's failure inside a method that cannot throw {@link javax.script.ScriptException}: one of a script's list or
 * map, or of an interface that a script implements. If it travels back into a script, it is unwrapped there.
 */
public final class UncheckedScriptException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * Wraps a failure.
     *
     * @param cause the failure
     */
    public UncheckedScriptException(DonguriException cause) {
        super(cause.getMessage(), cause);
    }

    /** {@return the failure} */
    @Override
    public synchronized DonguriException getCause() {
        return (DonguriException) Objects.requireNonNull(super.getCause());
    }
}
