package io.donguri.api;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * A read-only source of scripts, for {@code require} and the built-ins that run a file. {@code
 * io.donguri.engine.Loaders} has ready ones. Engines with the same loader share the code that is compiled from it, and
 * any of their threads may call it.
 *
 * <p>A name is a relative path such as {@code lib/money.nut}. Its parts are never empty, {@code .} or {@code ..}, and it
 * has no backslash, colon or control character.
 */
@FunctionalInterface
public interface ScriptLoader {
    /**
     * Opens a script. A byte-order mark gives its encoding, or else the option {@code encoding} does.
     *
     * @param name which script
     * @return its bytes, which the engine closes; null if there is none of that name
     * @throws IOException if there is one, but it cannot be read
     */
    @Nullable
    InputStream open(String name) throws IOException;

    /**
     * Spares the engine from reading a script again to see whether it has changed.
     *
     * @param name which script
     * @return any object that is equal to the last one only if the script is the same; null if that is not known
     * @throws IOException if it cannot be found out
     */
    default @Nullable Object version(String name) throws IOException {
        return null;
    }
}
