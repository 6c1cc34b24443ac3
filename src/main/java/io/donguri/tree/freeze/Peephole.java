package io.donguri.tree.freeze;

import io.donguri.tree.freeze.Code.Access;
import io.donguri.tree.freeze.Value.Variable;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Tidies a frozen method, and numbers its variables. HotSpot would drop the same code, but it decides what to inline by
 * the size of the bytecode, and interprets all of it first.
 */
final class Peephole {
    private final InsnList instructions;
    private final Set<LabelNode> targets = Collections.newSetFromMap(new IdentityHashMap<>());

    private Peephole(InsnList instructions) {
        this.instructions = instructions;
    }

    /**
     * Gives about how many bytes the method has.
     *
     * @param onlyForward whether no step has a loop in it, so that a temporary is done with after its last access
     */
    static int apply(MethodNode method, int parameterSize, boolean onlyForward) {
        Peephole peephole = new Peephole(method.instructions);
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            peephole.targets.addAll(List.of(block.start, block.end, block.handler));
        }
        peephole.threadJumps();
        peephole.dropUnreachable();
        peephole.dropJumpsToNext();
        peephole.dropTemporaries();
        return peephole.numberVariables(parameterSize, onlyForward);
    }

    private void threadJumps() {
        for (AbstractInsnNode insn = instructions.getFirst(); insn != null; insn = insn.getNext()) {
            if (insn instanceof JumpInsnNode jump) {
                // A loop counts its passes, so no jumps go round in a circle.
                for (AbstractInsnNode at = real(jump.label);
                        at != null && at.getOpcode() == Opcodes.GOTO;
                        at = real(jump.label)) {
                    jump.label = ((JumpInsnNode) at).label;
                }
                targets.add(jump.label);
            }
        }
    }

    private void dropUnreachable() {
        boolean reachable = true;
        for (AbstractInsnNode insn : instructions.toArray()) {
            int opcode = insn.getOpcode();
            if (insn instanceof LabelNode label && targets.contains(label)) {
                reachable = true;
            } else if (insn instanceof LabelNode || !reachable) {
                instructions.remove(insn);
            } else {
                reachable = opcode != Opcodes.GOTO && opcode != Opcodes.ARETURN && opcode != Opcodes.ATHROW;
            }
        }
    }

    private void dropJumpsToNext() {
        for (AbstractInsnNode insn : instructions.toArray()) {
            if (insn.getOpcode() != Opcodes.GOTO) {
                continue;
            }
            LabelNode destination = ((JumpInsnNode) insn).label;
            AbstractInsnNode next = real(insn.getNext());
            if (real(destination) == next) {
                instructions.remove(insn);
            } else if (insn.getPrevious() instanceof JumpInsnNode over
                    && over.getOpcode() != Opcodes.GOTO
                    && real(over.label) == next) {
                over.setOpcode(Join.opposite(over.getOpcode()));
                over.label = destination;
                instructions.remove(insn);
            }
        }
    }

    /** A temporary that is read once, right after it is written, can stay on the operand stack. */
    private void dropTemporaries() {
        AbstractInsnNode insn = instructions.getFirst();
        while (insn != null) {
            AbstractInsnNode next = insn.getNext();
            if (insn instanceof Access store
                    && store.getOpcode() >= Opcodes.ISTORE
                    && store.variable.step != Variable.LASTING) {
                Variable variable = store.variable;
                if (variable.loads == 0) {
                    instructions.set(store, new InsnNode(variable.isWide() ? Opcodes.POP2 : Opcodes.POP));
                } else if (variable.loads == 1
                        && variable.stores == 1
                        && next instanceof Access load
                        && load.variable == variable) {
                    next = load.getNext();
                    instructions.remove(store);
                    instructions.remove(load);
                }
            }
            insn = next;
        }
    }

    /** Temporaries share their places, after the lasting variables. Verifying takes time by the square of those. */
    private int numberVariables(int parameterSize, boolean onlyForward) {
        int lasting = parameterSize;
        int bytes = 0;
        for (AbstractInsnNode insn = instructions.getFirst(); insn != null; insn = insn.getNext()) {
            bytes += insn instanceof LabelNode ? 0 : insn instanceof InsnNode ? 1 : insn instanceof Access ? 2 : 3;
            if (insn instanceof Access access) {
                access.variable.lastAccess = access;
            }
            if (insn instanceof Access access
                    && access.variable.step == Variable.LASTING
                    && access.variable.index < 0) {
                access.variable.index = lasting;
                lasting += access.variable.isWide() ? 2 : 1;
            }
        }
        int step = 0;
        int free = lasting;
        Deque<Integer> vacant = new ArrayDeque<>();
        Deque<Integer> vacantPairs = new ArrayDeque<>();
        for (AbstractInsnNode insn = instructions.getFirst(); insn != null; insn = insn.getNext()) {
            if (insn instanceof Access access) {
                Variable variable = access.variable;
                Deque<Integer> places = variable.isWide() ? vacantPairs : vacant;
                if (variable.index < 0 && variable.step > step) {
                    step = variable.step;
                    free = lasting;
                    vacant.clear();
                    vacantPairs.clear();
                }
                if (variable.index < 0 && !places.isEmpty()) {
                    variable.index = places.pop();
                } else if (variable.index < 0) {
                    variable.index = free;
                    free += variable.isWide() ? 2 : 1;
                }
                if (variable.lastAccess == access) {
                    // A checkpoint may keep the variable, and must not keep the instructions.
                    variable.lastAccess = null;
                    if (onlyForward && variable.step == step) {
                        places.push(variable.index);
                    }
                }
                access.var = variable.index;
                bytes += variable.index > 255 ? 2 : 0;
            }
        }
        return bytes;
    }

    private static @Nullable AbstractInsnNode real(@Nullable AbstractInsnNode from) {
        AbstractInsnNode insn = from;
        while (insn instanceof LabelNode) {
            insn = insn.getNext();
        }
        return insn;
    }
}
