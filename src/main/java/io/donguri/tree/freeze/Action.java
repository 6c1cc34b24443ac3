package io.donguri.tree.freeze;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * What becomes of one instruction of a {@link Template} in a {@link Inliner}.
 *
 * <p>One method with a switch would do the same, but HotSpot compiles that with all its callees as a single unit, which
 * holds its compiler up for a third of a second just when frozen code is waiting for it.
 */
enum Action {
    LABEL {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.place((LabelNode) insn);
        }
    },
    LOAD {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.load((VarInsnNode) insn);
        }
    },
    STORE {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.store((VarInsnNode) insn);
        }
    },
    CONSTANT {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.push(insn.getOpcode());
        }
    },
    POP {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.pop(insn);
        }
    },
    BRANCH {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.branch((JumpInsnNode) insn);
        }
    },
    RETURN {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.exit();
        }
    },
    COMPONENT {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.component((FieldInsnNode) insn);
        }
    },
    NODE_CALL {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.callNode((MethodInsnNode) insn);
        }
    },
    STATIC_CALL {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.callStatic((MethodInsnNode) insn);
        }
    },
    SNAPSHOT {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.snapshot((MethodInsnNode) insn);
        }
    },
    VERBATIM {
        @Override
        void apply(Inliner inliner, AbstractInsnNode insn) {
            inliner.verbatim(insn);
        }
    };

    abstract void apply(Inliner inliner, AbstractInsnNode insn);

    static Action of(AbstractInsnNode insn, String owner) {
        int opcode = insn.getOpcode();
        if (insn instanceof LabelNode) {
            return LABEL;
        } else if (insn instanceof VarInsnNode) {
            return opcode < Opcodes.ISTORE ? LOAD : STORE;
        } else if (opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.ICONST_5) {
            return CONSTANT;
        } else if (opcode == Opcodes.POP) {
            return POP;
        } else if (insn instanceof JumpInsnNode) {
            return BRANCH;
        } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            return RETURN;
        } else if (opcode == Opcodes.GETFIELD && ((FieldInsnNode) insn).owner.equals(owner)) {
            return Templates.isNodeType(owner) ? COMPONENT : VERBATIM;
        } else if (insn instanceof MethodInsnNode call) {
            if (opcode == Opcodes.INVOKESTATIC) {
                return STATIC_CALL;
            }
            return Templates.isNodeType(call.owner) ? NODE_CALL : Templates.isSnapshot(call) ? SNAPSHOT : VERBATIM;
        } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
            throw new IllegalStateException(owner + " has a switch, which freezing does not copy");
        }
        return VERBATIM;
    }
}
