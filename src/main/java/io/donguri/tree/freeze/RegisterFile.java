package io.donguri.tree.freeze;

import io.donguri.tree.freeze.MethodOutput.Known;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;

/** The variables of one frozen method that stand for {@link Registers}. Only a function's entry method has any. */
final class RegisterFile {
    private final MethodOutput out;
    private final BitSet outOfReach;

    /** By slot. A number's bits lie in the next variable. */
    private final Map<Integer, Integer> variables = new HashMap<>();

    /** @param outOfReach collects the slots that this method uses and does not have, which makes its code useless */
    RegisterFile(MethodOutput out, BitSet outOfReach) {
        this.out = out;
        this.outOfReach = outOfReach;
    }

    /** Writes what the method of {@link Registers} with this name stands for. */
    void call(String method) {
        switch (method) {
            case "get" -> access(Opcodes.ALOAD, 0);
            case "set" -> access(Opcodes.ASTORE, 0);
            case "getBits" -> access(Opcodes.LLOAD, 1);
            case "setBits" -> access(Opcodes.LSTORE, 1);
            case "keepAlive" -> variables.values().forEach(this::keepAlive);
            case "reserve" -> reserve((BitSet) takeConstant(), (BitSet) takeConstant());
            default -> throw new IllegalArgumentException(method);
        }
    }

    private void reserve(BitSet numbers, BitSet slots) {
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            int variable = out.newVariable(1);
            variables.put(slot, variable);
            out.code().visitInsn(Opcodes.ACONST_NULL);
            out.code().visitVarInsn(Opcodes.ASTORE, variable);
            if (numbers.get(slot)) {
                out.code().visitInsn(Opcodes.LCONST_0);
                out.code().visitVarInsn(Opcodes.LSTORE, out.newVariable(2));
            }
        }
    }

    /** HotSpot finds live variables in the bytecode, so any load will do. */
    private void keepAlive(int variable) {
        out.code().visitVarInsn(Opcodes.ALOAD, variable);
        out.code().visitInsn(Opcodes.POP);
    }

    private void access(int opcode, int offset) {
        int slot = (Integer) takeConstant();
        if (!variables.containsKey(slot)) {
            outOfReach.set(slot);
        }
        out.code().visitVarInsn(opcode, variables.getOrDefault(slot, 0) + offset);
    }

    private Object takeConstant() {
        Known known = (Known) Objects.requireNonNull(out.peek(0), "a register is named by a component");
        out.drop(1);
        return Objects.requireNonNull(known.value());
    }
}
