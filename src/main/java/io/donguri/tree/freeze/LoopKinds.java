package io.donguri.tree.freeze;

import io.donguri.tree.Loop;
import io.donguri.tree.freeze.Value.TypeTest;
import io.donguri.tree.freeze.Value.Variable;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Gives the locals that a loop changes the same kinds at the start of every pass. A local that each pass leaves a number
 * is kept as one. Where it may arrive as something else, it is tested, and the code gives up if it does; the next time,
 * that local stays an object.
 */
final class LoopKinds {
    private final FrozenMethod method;
    private final Locals locals;
    private final Plan plan;
    private final Loop loop;
    private final Checkpoint.@Nullable Context context;
    private final boolean mayTest;
    private final BitSet live;
    private final BitSet changed;
    private Kind[] atStart = {};

    /** @param isStep whether the plain tree can take over at the start of a pass */
    LoopKinds(FrozenMethod method, Loop loop, Checkpoint.@Nullable Context context, boolean isStep) {
        Liveness liveness = method.plan.liveness;
        this.method = method;
        this.locals = method.locals;
        this.plan = method.plan;
        this.loop = loop;
        this.context = context;
        this.mayTest = isStep && plan.speculates;
        this.live = liveness == null ? new BitSet() : liveness.before(loop);
        this.changed = liveness == null ? new BitSet() : liveness.writtenBy(loop);
    }

    void enter() {
        @Nullable Kind[] decided = changed.isEmpty() ? atStart : plan.kindsOf(loop);
        locals.keepOnly(live);
        for (int slot = changed.nextSetBit(0); slot >= 0; slot = changed.nextSetBit(slot + 1)) {
            Kind kind = decided[slot];
            if (kind != null && !fit(slot, kind)) {
                decided[slot] = Kind.OBJECT;
                locals.convert(slot, Kind.OBJECT);
            }
            method.flow().forget(locals.register(slot, Kind.OBJECT));
        }
        method.flow().position = Flow.NO_POSITION;
        atStart = method.flow().kinds;
    }

    /** Before the jump back. */
    void repeat() {
        locals.keepOnly(live);
        for (int slot = changed.nextSetBit(0); slot >= 0; slot = changed.nextSetBit(slot + 1)) {
            @Nullable Kind[] decided = plan.kindsOf(loop);
            Kind left = method.flow().kinds[slot];
            if (atStart[slot] == Kind.OBJECT && left != Kind.OBJECT && decided[slot] == null && mayTest(slot)) {
                decided[slot] = left;
                plan.mustWriteAgain = true;
            } else if (!fit(slot, atStart[slot])) {
                decided[slot] = Kind.OBJECT;
                plan.mustWriteAgain = true;
            }
        }
        if (!plan.mustWriteAgain) {
            locals.convertTo(atStart);
        }
    }

    private boolean mayTest(int slot) {
        return mayTest && !plan.findings.isMixed(loop, slot);
    }

    /** False if the local cannot be given that kind. */
    private boolean fit(int slot, Kind kind) {
        Flow flow = method.flow();
        if (kind != Kind.OBJECT && locals.numericKind(flow, slot) != kind) {
            Variable object = locals.register(slot, Kind.OBJECT);
            if (flow.kinds[slot] != Kind.OBJECT || flow.classOf(object) != null || !mayTest(slot)) {
                return false;
            }
            Checkpoint checkpoint = new Checkpoint(loop, context, flow.kinds);
            checkpoint.guardedLoop = loop;
            checkpoint.guardedSlot = slot;
            method.code.load(new TypeTest(object, kind.boxed));
            method.giveUpIf(Opcodes.IFEQ, checkpoint);
        }
        locals.convert(slot, kind);
        return true;
    }
}
