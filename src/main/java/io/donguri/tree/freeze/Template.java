package io.donguri.tree.freeze;

import io.donguri.runtime.Inline;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The bytecode of a method that freezing copies: one of a node's own, or a static one marked {@link Inline}. */
final class Template {
    final AbstractInsnNode[] instructions;
    final Action[] actions;
    final List<TryCatchBlockNode> handlers;
    final Type[] parameters;

    /** The number of the first variable after the parameters. */
    final int afterParameters;

    /** How many instructions assign each variable. */
    final int[] stores;

    /** The labels that a jump leads back to. */
    final Set<LabelNode> loopHeads = new HashSet<>();

    Template(String owner, MethodNode method) {
        instructions = method.instructions.toArray();
        actions = new Action[instructions.length];
        handlers = method.tryCatchBlocks;
        parameters = Type.getArgumentTypes(method.desc);
        boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
        afterParameters = (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - (isStatic ? 1 : 0);
        stores = new int[method.maxLocals];
        Set<LabelNode> passed = new HashSet<>();
        for (int i = 0; i < instructions.length; i++) {
            AbstractInsnNode insn = instructions[i];
            actions[i] = Action.of(insn, owner);
            if (actions[i] == Action.STORE) {
                stores[((VarInsnNode) insn).var]++;
            } else if (insn instanceof IincInsnNode increment) {
                stores[increment.var]++;
            } else if (insn instanceof LabelNode label) {
                passed.add(label);
            } else if (insn instanceof JumpInsnNode jump && passed.contains(jump.label)) {
                loopHeads.add(jump.label);
            }
        }
    }
}
