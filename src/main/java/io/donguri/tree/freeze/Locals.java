package io.donguri.tree.freeze;

import io.donguri.tree.Node;
import io.donguri.tree.freeze.Value.Box;
import io.donguri.tree.freeze.Value.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The script's locals in a frozen method. Each slot has up to three registers, and {@link Flow#kinds} says which holds
 * its value at each point, so a number is never boxed just to be kept. Code whose locals others may look at keeps them
 * in the frame instead.
 *
 * <p>{@code limit.memory} must find the objects among them from any callee. So there a stretch also stores objects in its
 * frame, and a body puts them in each stand-in.
 */
final class Locals {
    private final FrozenMethod method;
    private final Code code;

    /** Null if the locals stay in the frame. */
    private final @Nullable Liveness liveness;

    private final int slotCount;
    private final @Nullable Variable[] registers;
    private final BitSet readInStep = new BitSet();
    private final BitSet writtenInLoops = new BitSet();
    private BitSet writtenInStep = new BitSet();
    private BitSet writtenTwiceInStep = new BitSet();

    Locals(FrozenMethod method, @Nullable Liveness liveness, int slotCount) {
        this.method = method;
        this.code = method.code;
        this.liveness = liveness;
        this.slotCount = liveness == null ? 0 : slotCount;
        this.registers = new Variable[this.slotCount * 3];
    }

    boolean areInFrame() {
        return liveness == null;
    }

    Kind[] initialKinds() {
        Kind[] kinds = new Kind[slotCount];
        Arrays.fill(kinds, Kind.OBJECT);
        return kinds;
    }

    /** By slot and then by kind. */
    @Nullable
    Variable[] registers() {
        return registers;
    }

    @SuppressWarnings("EnumOrdinal")
    static int indexOf(int slot, Kind kind) {
        return slot * 3 + kind.ordinal();
    }

    Variable register(int slot, Kind kind) {
        Variable register = registers[indexOf(slot, kind)];
        if (register == null) {
            register = new Variable(kind.type, Variable.LASTING);
            registers[indexOf(slot, kind)] = register;
        }
        return register;
    }

    /** @param operands the part of the step that runs before its own last store, if it has one */
    void beginStep(Node operands) {
        readInStep.clear();
        if (liveness != null) {
            writtenInStep = new BitSet();
            writtenTwiceInStep = new BitSet();
            liveness.findWrites(operands, writtenInStep, writtenTwiceInStep);
        }
    }

    /** From its second pass on, a loop has values in registers that have not been written to yet at this point. */
    void beginLoop(Node loop) {
        if (liveness != null && method.plan.weighsLocals) {
            writtenInLoops.or(liveness.writtenBy(loop));
        }
    }

    Value read(int slot) {
        readInStep.set(slot);
        if (liveness == null) {
            code.load(method.frame.slots(), Object[].class);
            code.pushNumber(slot);
            code.add(Opcodes.AALOAD);
            return code.keep(Object.class);
        }
        Flow flow = method.flow();
        Kind kind = flow.kinds[slot];
        Variable value = register(slot, kind);
        if (writtenInStep.get(slot)) {
            // The register may change while the value is still in use.
            Class<?> known = flow.classOf(value);
            code.load(value);
            value = code.keep(kind.type);
            if (known != null) {
                flow.learn(value, known);
            }
        }
        return kind == Kind.OBJECT ? value : new Box(value);
    }

    void write(int slot, Value value) {
        Flow flow = method.flow();
        // Running the step again would write the same, unless it has read what was there.
        if (readInStep.get(slot)) {
            flow.noteEffect();
        }
        if (liveness == null) {
            storeInFrame(slot, value);
            return;
        }
        if (!writtenTwiceInStep.get(slot)) {
            writtenInStep.clear(slot);
        }
        Class<?> known = flow.classOf(value);
        Kind kind = value instanceof Variable || liveness.isSeenByHandlers(slot) ? Kind.OBJECT : Kind.of(known);
        Variable register = register(slot, kind);
        code.load(kind == Kind.OBJECT ? value : code.unbox(value, kind));
        code.store(register);
        if (isMirrored(slot)) {
            if (Kind.of(known) == Kind.OBJECT) {
                storeInFrame(slot, register);
            } else if (flow.kinds[slot] == Kind.OBJECT) {
                storeInFrame(slot, Value.NULL);
            }
        }
        flow.setKind(slot, kind);
        flow.forget(register(slot, Kind.OBJECT));
        if (kind == Kind.OBJECT && known != null) {
            flow.learn(register, known);
        }
    }

    /** Whether the frame has the slot's current object, or else nothing. */
    private boolean isMirrored(int slot) {
        return method.plan.weighsLocals && method.plan.changedSlots.get(slot);
    }

    private void storeInFrame(int slot, Value value) {
        code.load(method.frame.slots(), Object[].class);
        code.pushNumber(slot);
        code.load(value);
        code.add(Opcodes.AASTORE);
    }

    /** The registers that may hold more than a number here. One that nothing will read still keeps its object alive. */
    List<Variable> objects() {
        List<Variable> objects = new ArrayList<>();
        for (int slot = 0; slot < slotCount; slot++) {
            boolean isSet = registers[indexOf(slot, Kind.OBJECT)] != null || writtenInLoops.get(slot);
            if (isSet && numericKind(method.flow(), slot) == Kind.OBJECT) {
                objects.add(register(slot, Kind.OBJECT));
            }
        }
        return objects;
    }

    /** The kind that the slot has, or could be given without a test. */
    Kind numericKind(Flow flow, int slot) {
        Variable object = registers[indexOf(slot, Kind.OBJECT)];
        return flow.kinds[slot] != Kind.OBJECT || object == null ? flow.kinds[slot] : Kind.of(flow.classOf(object));
    }

    void convertTo(Kind[] kinds) {
        for (int slot = 0; kinds != method.flow().kinds && slot < kinds.length; slot++) {
            convert(slot, kinds[slot]);
        }
    }

    /** Moves a slot's value to the register of another kind, which it is known to fit. */
    void convert(int slot, Kind kind) {
        Flow flow = method.flow();
        Kind old = flow.kinds[slot];
        if (old != kind) {
            code.load(kind == Kind.OBJECT ? new Box(register(slot, old)) : code.unbox(register(slot, old), kind));
            code.store(register(slot, kind));
            if (old == Kind.OBJECT && isMirrored(slot)) {
                storeInFrame(slot, Value.NULL);
            }
            flow.setKind(slot, kind);
            flow.forget(register(slot, Kind.OBJECT));
        }
    }

    /** Forgets the numbers that nothing will read, so that no code is written to box them. */
    void keepOnly(BitSet live) {
        Flow flow = method.flow();
        for (int slot = 0; slot < slotCount; slot++) {
            if (flow.kinds[slot] != Kind.OBJECT && !live.get(slot)) {
                // An older value must not go back into the frame, where a script could see it.
                Variable object = register(slot, Kind.OBJECT);
                code.add(Opcodes.ACONST_NULL);
                code.store(object);
                flow.forget(object);
                flow.setKind(slot, Kind.OBJECT);
            }
        }
    }
}
