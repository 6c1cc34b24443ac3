package io.donguri.interop;

import io.donguri.api.ScriptValue;
import io.donguri.runtime.text.ByteText;
import java.io.Serializable;

/** A string of {@code strings=bytes} that is not UTF-8, in Java's hands. As text it has the escapes of {@link ByteText}. */
record RawBytes(String text) implements ScriptValue, CharSequence, Serializable {
    @Override
    public String typeName() {
        return "string";
    }

    @Override
    public <T> T as(Class<T> type) {
        Object converted = type == byte[].class ? text.getBytes(ByteText.CHARSET) : type.isInstance(this) ? this : text;
        if (!type.isInstance(converted)) {
            throw new ClassCastException("this string cannot be converted to " + type.getTypeName());
        }
        return type.cast(converted);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public char charAt(int index) {
        return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }

    /** Whoever reads it needs no engine, and the text still turns back into the same bytes. */
    private Object writeReplace() {
        return text;
    }
}
