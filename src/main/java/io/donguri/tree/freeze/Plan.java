package io.donguri.tree.freeze;

import io.donguri.runtime.FreezeMode;
import io.donguri.tree.Heat;
import io.donguri.tree.Loop;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import java.util.BitSet;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** What is to be frozen and how, with what writing it has shown so far. */
final class Plan {
    /** HotSpot compiles no method of more than 8,000 bytes. */
    static final int MOST_BYTES = 7_600;

    final Statement tree;
    final Heat heat;
    final Routine routine;

    /** Whether it becomes a {@link Body}, and not a {@link Stretch}. */
    final boolean isBody;

    /** Null if the locals stay in the frame. */
    final @Nullable Liveness liveness;

    /** The slots that a stretch keeps in registers and may change. */
    final BitSet changedSlots;

    /** Whether a case that no run has met gives up, and is not handled by the node's last resort. */
    final boolean speculates;

    /** Whether all cases are frozen, because nothing has run. */
    final boolean takesAllCases;

    /** Whether {@code limit.memory} must be able to find the objects in its registers. */
    final boolean weighsLocals;

    /** Set when the kind of a loop's local had to change. */
    boolean mustWriteAgain;

    final Findings findings;

    private final IdentityHashMap<Loop, @Nullable Kind[]> loopKinds = new IdentityHashMap<>();

    Plan(Statement tree, Heat heat, Routine routine, boolean isBody) {
        this.tree = tree;
        this.heat = heat;
        this.routine = routine;
        this.findings = Findings.of(routine);
        this.isBody = isBody;
        this.weighsLocals = routine.weighsLocals;
        this.liveness = findings.livenessFor(tree);
        this.changedSlots = liveness == null || isBody ? new BitSet() : liveness.writtenBy(tree);
        this.takesAllCases = routine.mode == FreezeMode.ALWAYS;
        this.speculates = !takesAllCases && heat.mayFreezeAgain();
    }

    /** The loop that returns to its plain form now and then, if that is what is frozen. */
    @Nullable
    Loop slicedLoop() {
        return tree instanceof Loop loop && loop.heat() == heat ? loop : null;
    }

    int calleeNumber() {
        return findings.numberInCallLog();
    }

    /** For each slot, the kind that it must have at the start of each pass; null where that is the one it comes with. */
    @Nullable
    Kind[] kindsOf(Loop loop) {
        @Nullable Kind[] kinds = loopKinds.get(loop);
        if (kinds == null) {
            kinds = new Kind[routine.tree.slotCount()];
            loopKinds.put(loop, kinds);
        }
        return kinds;
    }
}
