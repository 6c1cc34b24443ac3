package io.donguri.tree.freeze;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * How a node names the JVM variables of the frozen method that it is copied into. These methods never run:
 * {@link RegisterFile} turns each call into a load or a store.
 */
@SuppressWarnings("DoNotCallSuggester")
public final class Registers {
    /** In a register, each of these says that the value is a number, and lies in the register's bits. */
    public static final Object INTEGER = new Object();

    public static final Object REAL = new Object();

    private Registers() {}

    /** Makes a register for each of the slots, and bits for those that are also among the numbers. */
    public static void reserve(BitSet slots, BitSet numbers) {
        throw notFrozen();
    }

    public static Object get(int slot) {
        throw notFrozen();
    }

    public static void set(@Nullable Object value, int slot) {
        throw notFrozen();
    }

    public static long getBits(int slot) {
        throw notFrozen();
    }

    public static void setBits(long bits, int slot) {
        throw notFrozen();
    }

    /** Uses every register, so that the collector leaves their objects alone wherever this can still be reached. */
    public static void keepAlive() {
        throw notFrozen();
    }

    private static IllegalStateException notFrozen() {
        return new IllegalStateException("only frozen code has registers");
    }
}
