package io.donguri.tools.debug;

import io.donguri.interop.Task;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/**
 * How work for the editor went. An error is turned into text inside the run, since one that left it would be shown to
 * the script's own error handler.
 */
record Outcome<T>(@Nullable T value, String failure) {
    static <T> Outcome<T> of(Frame caller, Task<T> work) {
        try {
            return new Outcome<>(work.run(caller), "");
        } catch (ScriptError error) {
            return new Outcome<>(null, new Summary(caller).of(error));
        } catch (Refusal refusal) {
            return new Outcome<>(null, String.valueOf(refusal.getMessage()));
        }
    }

    T orRefuse() {
        if (value == null) {
            throw new Refusal(failure);
        }
        return value;
    }
}
