package io.donguri.runtime;

import io.donguri.runtime.text.ByteText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How the Squirrel that an engine stands in for was built. A game fixes all of this when it compiles the interpreter,
 * and its scripts can tell.
 *
 * @param narrowIntegers integers have 32 bits. They are still {@code Long}s, within the range of an {@code int}
 * @param narrowFloats floats have 32 bits. They are still {@code Double}s, each equal to a {@code float}
 * @param byteStrings each char of a string is a byte; see {@link ByteText}
 * @param hashedTables tables have the order of the reference's hash table, and not that of insertion
 * @param version such as {@code 3.0}; empty for the newest of the engine
 * @param strictSyntax all that the reference's compiler refuses is refused
 * @param target the game, or empty
 */
public record Profile(
        boolean narrowIntegers,
        boolean narrowFloats,
        boolean byteStrings,
        boolean hashedTables,
        String version,
        boolean strictSyntax,
        String target) {
    public static final Profile DEFAULT = new Profile(false, false, false, false, "", false, "");

    /** Written out, because the one that a record is given costs a cold JVM tens of milliseconds. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Profile that
                && narrowIntegers == that.narrowIntegers
                && narrowFloats == that.narrowFloats
                && byteStrings == that.byteStrings
                && hashedTables == that.hashedTables
                && version.equals(that.version)
                && strictSyntax == that.strictSyntax
                && target.equals(that.target);
    }

    @Override
    public int hashCode() {
        return Objects.hash(narrowIntegers, narrowFloats, byteStrings, hashedTables, version, strictSyntax, target);
    }

    @Override
    public String toString() {
        return (narrowIntegers ? "integers=32 " : "") + (narrowFloats ? "floats=32 " : "")
                + (byteStrings ? "strings=bytes " : "") + (hashedTables ? "tables=hashed " : "")
                + (strictSyntax ? "syntax=strict " : "") + version + " " + target;
    }

    /** Whether any number or string differs from the one that Java has for it. */
    public boolean changesScalars() {
        return narrowIntegers || narrowFloats || byteStrings;
    }

    /** Drops the bits that an integer has no room for. */
    @Inline
    public long wrap(long integer) {
        return narrowIntegers() ? (int) integer : integer;
    }

    /** The nearest float. */
    @Inline
    public double round(double real) {
        return narrowFloats() ? (float) real : real;
    }

    /** An integer or a float as a float. */
    @Inline
    public double toFloat(Number number) {
        return narrowFloats() ? number.floatValue() : number.doubleValue();
    }

    /** Drops the fraction. In a game's build, what does not fit becomes the lowest integer, as on x86. */
    @Inline
    public long toInteger(double real) {
        if (narrowIntegers()) {
            return real > Integer.MIN_VALUE - 1.0 && real < Integer.MAX_VALUE + 1.0 ? (int) real : Integer.MIN_VALUE;
        }
        return !narrowFloats() || Math.abs(real) < 0x1p63 ? (long) real : Long.MIN_VALUE;
    }

    /** The script's string for Java's text. */
    public String toScript(String text) {
        return byteStrings ? ByteText.encode(text) : text;
    }

    /** Java's text for a script's string. */
    public String toJava(String string) {
        return byteStrings ? ByteText.decode(string) : string;
    }

    /** The string as a function of C sees it: bytes end at a NUL. */
    public String asInC(String string) {
        int end = byteStrings ? string.indexOf('\0') : -1;
        return end < 0 ? string : string.substring(0, end);
    }

    /** A char of a string as an integer. Bytes are signed. */
    @Pure
    public long codeOf(char c) {
        return byteStrings ? (byte) c : c;
    }

    /** The char that has the low bits of this integer. */
    public char charOf(long code) {
        return (char) (byteStrings ? code & 0xFF : code);
    }
}
