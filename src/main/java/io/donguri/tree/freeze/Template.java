package io.donguri.tree.freeze;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The bytecode of a method that freezing copies: one of a node's own, or one marked {@link Inline}. It only jumps forward. */
final class Template {
    final AbstractInsnNode[] instructions;
    final int variableCount;

    /** For a jump, the index that it leads to. */
    final int[] destinations;

    /** For each instruction, the variables that are read from there on, as bits. */
    final long[] live;

    /** For an instruction that names a member or a class, what that is, once it has been copied. */
    final @Nullable Object[] resolved;

    /** False if it has a handler, a loop or a switch. */
    final boolean canBeCopied;

    Template(MethodNode method) {
        InsnList list = method.instructions;
        instructions = list.toArray();
        variableCount = method.maxLocals;
        destinations = new int[instructions.length];
        live = new long[instructions.length + 1];
        resolved = new Object[instructions.length];
        boolean simple = method.tryCatchBlocks.isEmpty() && variableCount <= Long.SIZE;
        for (int i = instructions.length - 1; i >= 0; i--) {
            int opcode = instructions[i].getOpcode();
            boolean ends = opcode == Opcodes.GOTO || opcode == Opcodes.ATHROW || isReturn(opcode);
            live[i] = ends ? 0 : live[i + 1];
            if (instructions[i] instanceof JumpInsnNode jump) {
                destinations[i] = list.indexOf(jump.label);
                live[i] |= live[destinations[i]];
                simple &= destinations[i] > i;
            } else if (instructions[i] instanceof VarInsnNode access) {
                live[i] = opcode < Opcodes.ISTORE ? live[i] | (1L << access.var) : live[i] & ~(1L << access.var);
            } else if (instructions[i] instanceof IincInsnNode increment) {
                live[i] |= 1L << increment.var;
            }
            simple &= opcode != Opcodes.TABLESWITCH && opcode != Opcodes.LOOKUPSWITCH;
        }
        canBeCopied = simple;
    }

    static boolean isReturn(int opcode) {
        return opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
    }

    /** The opcode of the first instruction from this index on that is no label. */
    int opcodeFrom(int index) {
        int at = index;
        while (instructions[at] instanceof LabelNode) {
            at++;
        }
        return instructions[at].getOpcode();
    }
}
