package io.donguri.tree.freeze;

import io.donguri.runtime.CallLog;
import io.donguri.runtime.Callee;
import io.donguri.tree.Loop;
import io.donguri.tree.Routine;
import io.donguri.tree.Statement;
import java.util.BitSet;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** What freezing knows of one function, across all the trees that it freezes in it. */
final class Findings {
    private final Routine routine;
    private @Nullable Liveness liveness;
    private int numberInCallLog;

    /** For each loop, the locals that were expected to stay numbers of one kind, and did not. */
    private final IdentityHashMap<Loop, BitSet> mixed = new IdentityHashMap<>();

    private Findings(Routine routine) {
        this.routine = routine;
    }

    /** A race loses findings, which are then made again. */
    static Findings of(Routine routine) {
        if (routine.findings instanceof Findings known) {
            return known;
        }
        Findings made = new Findings(routine);
        routine.findings = made;
        return made;
    }

    /** Null if the locals of this statement must stay in the frame. */
    synchronized @Nullable Liveness livenessFor(Statement statement) {
        if (routine.showsLocals || !(routine instanceof Callee)) {
            return null;
        }
        if (liveness == null) {
            liveness = new Liveness(routine.tree.statement());
        }
        return liveness.knows(statement) ? liveness : null;
    }

    synchronized int numberInCallLog() {
        if (numberInCallLog == 0) {
            numberInCallLog = CallLog.register((Callee) routine);
        }
        return numberInCallLog;
    }

    synchronized void noteMixed(Loop loop, int slot) {
        mixed.putIfAbsent(loop, new BitSet());
        mixed.get(loop).set(slot);
    }

    synchronized boolean isMixed(Loop loop, int slot) {
        BitSet slots = mixed.get(loop);
        return slots != null && slots.get(slot);
    }
}
