package io.donguri.api;

import org.jspecify.annotations.Nullable;

/** A script's class. It is also a {@code Map} of its members. */
public interface ScriptClass extends ScriptValue {
    /**
     * Makes an instance and runs its constructor.
     *
     * @param arguments the constructor's arguments
     * @return the instance
     * @throws DonguriException if the constructor fails
     */
    ScriptValue construct(@Nullable Object... arguments) throws DonguriException;
}
