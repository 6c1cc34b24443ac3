package io.donguri.api;

/**
 * A script's object as Java sees it: a live view, not a copy. An object has one view, and the view becomes that object
 * again when it goes back into a script.
 *
 * <p>The view of an array is also a {@code List<Object>}. That of a table, dictionary, instance or class is also a
 * {@code Map<Object, Object>}. Arrays, tables and dictionaries are equal by their contents, everything else by
 * identity. {@code equals}, {@code hashCode} and {@code toString} take data of any depth, shared or cyclic, and keep to
 * the engine's limits.
 *
 * <p>A view is {@link java.io.Serializable}, and what is written is a deep copy in the JDK's classes: an {@code
 * ArrayList} for an array, a {@code LinkedHashMap} for a table, a dictionary or an instance's data, and null for code.
 *
 * <p>Any thread may use a view. Each operation waits until no script is running in the object's globals.
 */
public interface ScriptValue {
    /** {@return the name of the object's type in its language, such as {@code table} or {@code Object}} */
    String typeName();

    /**
     * Converts this object as if a script had passed it to a Java parameter of the given type. That gives a function as
     * any functional interface, an object as any interface whose methods it has, an array as a Java array, a blob or
     * octet as {@code byte[]}, a table as a record or a bean, and the Java object behind an instance of a {@linkplain NativeClass native class}.
     *
     * @param <T> the type wanted
     * @param type the type wanted
     * @return this object as that type
     * @throws ClassCastException if there is no such conversion
     */
    <T> T as(Class<T> type);

    /**
     * Copies this object's data at any depth, so that it no longer needs the engine. An array becomes an {@code
     * ArrayList}; a table, a dictionary or an instance's data a {@code LinkedHashMap}; a blob or octet a {@code byte[]}.
     * Java's own objects stay as they are, and what is shared or cyclic stays so.
     *
     * @return the copy
     * @throws UncheckedScriptException naming the place, if it holds a function or anything else that is no data
     */
    default Object copyOut() {
        throw new UnsupportedOperationException("copyOut");
    }
}
