package io.donguri.tree.freeze;

import io.donguri.runtime.FreezeMode;
import io.donguri.tree.Body;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.Routine;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Makes a hot tree fast, without a second statement of what its nodes mean.
 *
 * <p>In a plain tree all additions share one method, so HotSpot sees every kind of child and of operand there, and can
 * inline and specialize nothing. Freezing copies the nodes' own methods into one another, in a hidden class, with their
 * components as constants. The same code then walks the same tree, but each copy has its own profile and its children
 * in line, and HotSpot compiles it as it would a method written for this script. The class is collected with the script.
 */
public final class Freezer {
    /** A heavier tree could overflow a class file's limits. It stays plain, but its loops may still be frozen. */
    private static final int MAX_WEIGHT = 150_000;

    /** Most of a heavier function lies in parts, which cannot reach registers. */
    private static final int MAX_WEIGHT_FOR_REGISTERS = 6_000;

    private static final AtomicBoolean HAS_REPORTED = new AtomicBoolean();

    private Freezer() {}

    public static <T> T freeze(Node tree, Class<T> type, FreezeMode mode) {
        return freeze(tree, type, mode, null);
    }

    public static Body freezeWithRegisters(Routine routine) {
        return freeze(routine.tree, Body.class, routine.mode, routine);
    }

    /**
     * Where classes cannot be read or defined, the plain tree goes on running. With {@code freeze=always} the script fails
     * instead, so that a node which breaks the rules of {@link Node} is noticed.
     */
    private static <T> T freeze(Node tree, Class<T> type, FreezeMode mode, @Nullable Routine promoted) {
        try {
            FrozenClass frozen = new FrozenClass();
            int weight = frozen.weight(tree);
            if (weight > MAX_WEIGHT) {
                return type.cast(tree.frozenForm());
            }
            if (promoted != null && weight <= MAX_WEIGHT_FOR_REGISTERS) {
                return type.cast(writeWithRegisters(promoted).instantiate());
            }
            frozen.write(Unboxing.apply(tree instanceof Loop loop ? Sliced.of(loop) : tree), type);
            return type.cast(frozen.instantiate());
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            if (mode == FreezeMode.ALWAYS) {
                throw new IllegalStateException("cannot freeze " + tree.getClass(), e);
            }
            report(e);
            return type.cast(tree.frozenForm());
        }
    }

    /** Only the first failure: the cause is nearly always the class loader or the JVM, and so the same for all. */
    private static void report(Throwable failure) {
        if (!HAS_REPORTED.getAndSet(true)) {
            System.getLogger("io.donguri")
                    .log(
                            System.Logger.Level.WARNING,
                            "cannot freeze hot script code, which therefore runs several times slower;"
                                    + " further failures of this kind are not logged",
                            failure);
        }
    }

    /** Only writing shows which subtrees become parts. The locals that those use go back to the frame. */
    private static FrozenClass writeWithRegisters(Routine routine) {
        BitSet excluded = new BitSet();
        while (true) {
            FrozenClass frozen = new FrozenClass();
            frozen.write(Promotion.apply(routine, excluded), Body.class);
            if (frozen.outOfReach.isEmpty()) {
                return frozen;
            }
            excluded.or(frozen.outOfReach);
        }
    }
}
