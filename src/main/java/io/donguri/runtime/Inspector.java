package io.donguri.runtime;

import io.donguri.runtime.value.ScriptObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a tool looks into one language's values and writes them down, as that language's literals would. It runs no
 * getter and no metamethod, so looking has no effects.
 */
public interface Inspector {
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

    /** What stands between a member's name and its value. */
    String separator();

    /** What stands before a member's value. */
    String label(Object key, String writtenKey);

    /** A value that is neither a string nor a container. */
    String atom(Frame frame, Object value);

    /** The variables that a frame has in scope, but for those that others hide. Frames show them only to a debugger. */
    List<? extends FrameVariable> variables(Frame frame);

    /** What {@code this} gives in the frame. */
    Object self(Frame frame);

    /** What the constant of that name stands for; null if there is none. */
    @Nullable
    Object constant(Frame frame, String name);

    /** What stands before the name of a global that a variable or a member may hide. */
    String rootPrefix();

    /** The one way in here to run script code. */
    Snippet snippet(Source source);

    /** Whether the key can be written without quotes. */
    static boolean isName(String text) {
        return !text.isEmpty()
                && !Character.isDigit(text.charAt(0))
                && text.chars().allMatch(Inspector::isInName);
    }

    static boolean isInName(int c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }

    /** Both languages print a whole real number like an integer, which would mislead here. */
    static String markingReal(Object value, String text) {
        return value instanceof Double && text.matches("-?[0-9]+") ? text + ".0" : text;
    }
}
