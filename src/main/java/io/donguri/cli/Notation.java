package io.donguri.cli;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.ScriptObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the REPL looks into one language's values and writes them down. It runs no getter, so looking has no effects. */
interface Notation {
    /** The object itself, where the language has several values for one. */
    Object identity(ScriptObject value);

    /** The keys of the members that are worth showing, in order. */
    List<?> keys(Frame frame, ScriptObject object);

    /** The member as it is stored, or null if there is none. */
    @Nullable
    Object peek(Frame frame, Object holder, Object key);

    /** What opens the members of a table, dictionary or instance. */
    String opening(ScriptObject object);

    String closing();

    /** What stands before a member's value. */
    String label(Object key, String writtenKey);

    /** A value that is neither a string nor a container. */
    String atom(Frame frame, Object value);
}
