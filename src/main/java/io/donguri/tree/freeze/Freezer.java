package io.donguri.tree.freeze;

import io.donguri.runtime.FreezeMode;
import io.donguri.tree.Body;
import io.donguri.tree.Heat;
import io.donguri.tree.NodeType;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import io.donguri.tree.Stretch;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Makes a hot tree fast, without a second statement of what its nodes mean.
 *
 * <p>In a plain tree all additions share one method, so HotSpot sees every kind of child and of operand there, and can
 * inline and specialize nothing. Freezing runs the bytecode of the nodes' own methods on what is known by then: their
 * components, and the cases that each {@link io.donguri.runtime.Site} has met. What is left becomes one method of a
 * hidden class, which HotSpot compiles as it would a method written for this script. The class is collected with the
 * script.
 */
public final class Freezer {
    /** A tree with more nodes than this seldom fits {@link Plan#MOST_BYTES}, and is split without a try. */
    private static final int MOST_NODES = 900;

    /** A larger tree than this is mostly data, so only its hot parts are frozen, even with {@code freeze=always}. */
    private static final int HUGE = 50_000;

    private static final AtomicBoolean HAS_REPORTED = new AtomicBoolean();

    static {
        // Two threads that initialized it and one of its subclasses at the same time could wait for each other.
        Objects.requireNonNull(Value.NULL);
    }

    private Freezer() {}

    /** Null if the function cannot do without a frame. */
    public static @Nullable Body body(Heat heat, Routine routine) {
        try {
            Statement tree = routine.tree.statement();
            boolean fits = NodeType.count(tree) <= MOST_NODES && ControlFlow.canWrite(tree);
            return fits ? (Body) write(tree, heat, routine, true) : null;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            report(routine, e);
            return null;
        }
    }

    public static Stretch stretch(Statement tree, Heat heat, Routine routine) {
        try {
            int size = NodeType.count(tree);
            if (size > MOST_NODES) {

                return Split.of(tree, size > HUGE ? FreezeMode.HOT : routine.mode, MOST_NODES / 2);
            }
            if (!ControlFlow.canWrite(tree)) {
                return Split.of(tree, routine.mode, size);
            }
            Object whole = write(tree, heat, routine, false);
            return whole != null ? (Stretch) whole : Split.of(tree, routine.mode, size / 2);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            report(routine, e);
            return Split.plain(tree);
        }
    }

    /** Null if the tree does not fit one method. */
    private static @Nullable Object write(Statement tree, Heat heat, Routine routine, boolean isBody)
            throws ReflectiveOperationException {

        Plan plan = new Plan(tree, heat, routine, isBody);
        while (true) {
            plan.mustWriteAgain = false;

            FrozenMethod method = new FrozenMethod(plan);
            if (method.write()) {
                return method.code.target.instantiate();
            }
            if (!plan.mustWriteAgain) {
                return null;
            }
        }
    }

    /**
     * Where classes cannot be read or defined, the plain tree goes on running. Only the first failure is logged: the
     * cause is nearly always the class loader or the JVM, and so the same for all. With {@code freeze=always} the script
     * fails instead, so that a node which breaks the rules of {@link io.donguri.tree.Node} is noticed.
     */
    private static void report(Routine routine, Throwable failure) {
        if (routine.mode != FreezeMode.HOT) {
            throw new IllegalStateException("cannot freeze: " + failure, failure);
        }
        if (!HAS_REPORTED.getAndSet(true)) {
            System.getLogger("io.donguri")
                    .log(
                            System.Logger.Level.WARNING,
                            "cannot freeze hot script code, which therefore runs several times slower;"
                                    + " further failures of this kind are not logged",
                            failure);
        }
    }
}
