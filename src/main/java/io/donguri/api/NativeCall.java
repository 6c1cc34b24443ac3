package io.donguri.api;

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
     * sets and arrays become arrays, maps become tables or dictionaries, and {@code byte[]} becomes a blob or octet, at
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
}
