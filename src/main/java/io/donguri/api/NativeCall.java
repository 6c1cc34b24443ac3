package io.donguri.api;

import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * A script's call of a native function or method. It is valid until that returns, and on its thread only.
 *
 * <p>Arguments count from 0, without {@code this}. Asking for one that is missing, or that cannot be converted without
 * loss, throws an unchecked exception. Let it pass: it becomes the language's own error.
 */
public interface NativeCall {
    /** {@return the number of arguments} */
    int count();

    /** {@return the call's {@code this}} */
    @Nullable
    Object self();

    /** {@return the name of the type of {@code this} in the script's language} */
    String selfTypeName();

    /**
     * {@return the name of an argument's type in the script's language}
     *
     * @param index which argument
     */
    String typeName(int index);

    /**
     * {@return an argument, in the form that {@code eval} would give it}
     *
     * @param index which argument
     */
    @Nullable
    Object get(int index);

    /**
     * {@return an argument, converted as for a Java parameter of the given type, except that null is refused}
     *
     * @param <T> the type wanted
     * @param index which argument
     * @param type the type wanted
     */
    <T> T get(int index, Class<T> type);

    /**
     * Converts an argument by the language's own rules, as its native API would, even where that loses something.
     *
     * <table class="striped">
     *   <caption>The conversions. Any other type is as for {@link #get(int, Class)}.</caption>
     *   <tr><th>Type<th>TJS2, as its C++ casts<th>Squirrel
     *   <tr><td>{@code long}, {@code int}, {@code short}, {@code byte}<td>as {@code int x}: {@code "3"} and
     *       {@code 7 / 2} give 3, and void 0<td>as {@code sq_getinteger}: a float is truncated, and in 3.2 a bool is 1
     *       or 0
     *   <tr><td>{@code double}, {@code float}<td>as {@code real x}<td>as {@code sq_getfloat}: any number
     *   <tr><td>{@code String}<td>as {@code string x}<td>as {@code sq_tostring}: any value
     *   <tr><td>{@code boolean}<td>as a condition<td>as a condition
     * </table>
     *
     * <p>An integer that is too large for its type keeps its low bits, as in C.
     *
     * @param <T> the type wanted
     * @param index which argument
     * @param type the type wanted, or its wrapper
     * @return the argument as that type
     * @see NativeCast
     */
    default <T> T cast(int index, Class<T> type) {
        return get(index, type);
    }

    /**
     * {@return an argument that is a whole number}
     *
     * @param index which argument
     */
    default long getLong(int index) {
        return get(index, Long.class);
    }

    /**
     * {@return an argument that is a number}
     *
     * @param index which argument
     */
    default double getDouble(int index) {
        return get(index, Double.class);
    }

    /**
     * {@return an argument that is a string}
     *
     * @param index which argument
     */
    default String getString(int index) {
        return get(index, String.class);
    }

    /**
     * Copies Java data into objects of the script's own, for a result that scripts can treat like any other. Lists,
     * sets and arrays become arrays, maps and records become tables or dictionaries, and {@code byte[]} becomes a blob or octet, at
     * any depth.
     *
     * @param data what to copy
     * @return the view of the copy, or {@code data} in plain form if it is none of those
     */
    @Nullable
    Object copyIn(@Nullable Object data);

    /**
     * Writes where the script's own output goes.
     *
     * @param text written as it is
     */
    void print(String text);

    /**
     * Calls a method of {@code this} as a script would, and so finds a script subclass's override.
     *
     * @param name the method's name
     * @param arguments its arguments
     * @return its result
     * @throws UncheckedScriptException if it fails. Let that pass, and the script gets the error as it was thrown
     */
    default @Nullable Object callMethod(String name, @Nullable Object... arguments) {
        throw new UnsupportedOperationException("callMethod");
    }

    /**
     * Makes a stage's value the result of this call, or throws its failure into the script. Write {@code return
     * call.await(stage)}, and put any further work into the stage.
     *
     * <p>Under {@link ScriptFunction#callAsync} in Squirrel, this gives a token at once, and the script is suspended when
     * the native function returns it. To return anything else is then an error. Where the script cannot suspend, this
     * blocks until the stage ends, {@code limit.time} runs out or the thread is interrupted; other threads may use the
     * globals meanwhile.
     *
     * @param stage what to wait for. It is never cancelled, since others may wait for it too
     * @return what the native function must return
     */
    default @Nullable Object await(CompletionStage<?> stage) {
        throw new UnsupportedOperationException("await");
    }

    /**
     * Suspends the calling Squirrel thread, as {@code sq_suspendvm} does. Write {@code return call.suspend(value)}. The
     * call's result is what the thread is woken with. Where the built-in {@code suspend} would fail, so does this call.
     *
     * @param value for whoever started or woke the thread
     * @return what the native function must return
     */
    default Object suspend(@Nullable Object value) {
        throw new UnsupportedOperationException("suspend");
    }
}
