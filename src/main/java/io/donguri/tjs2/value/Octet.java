package io.donguri.tjs2.value;

import io.donguri.runtime.value.ScriptObject;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** An immutable sequence of bytes. */
public final class Octet extends ScriptObject {
    private final byte[] bytes;

    /** Takes the array over: the caller must not change it afterwards. */
    public Octet(byte[] bytes) {
        this.bytes = bytes;
    }

    public int length() {
        return bytes.length;
    }

    /** The byte at this index, from 0 to 255. */
    public int at(int index) {
        return bytes[index] & 0xFF;
    }

    public byte[] toByteArray() {
        return bytes.clone();
    }

    public Octet concat(Octet other) {
        byte[] joined = Arrays.copyOf(bytes, bytes.length + other.bytes.length);
        System.arraycopy(other.bytes, 0, joined, bytes.length, other.bytes.length);
        return new Octet(joined);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Octet octet && Arrays.equals(bytes, octet.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return "<% " + HexFormat.ofDelimiter(" ").formatHex(bytes) + " %>";
    }
}
