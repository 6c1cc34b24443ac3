package io.donguri.tree.freeze;

import io.donguri.tree.freeze.Value.Box;
import io.donguri.tree.freeze.Value.Constant;
import io.donguri.tree.freeze.Value.TypeTest;
import io.donguri.tree.freeze.Value.Variable;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The instructions of a frozen method while it is written. Every result goes to a variable, so the JVM's operand stack
 * is empty between two operations, and code can jump or catch anywhere. {@link Peephole} then removes what is needless.
 */
final class Code {
    /** A load or store of a variable that gets its index last. */
    static final class Access extends VarInsnNode {
        final Variable variable;

        Access(int opcode, Variable variable) {
            super(opcode, 0);
            this.variable = variable;
        }
    }

    final FrozenClass target;

    /** Where instructions go. For a moment, that may be a list that is then inserted elsewhere. */
    InsnList instructions = new InsnList();

    /** The number of the current step, whose temporaries no later one uses. */
    int step;

    boolean hasLoopInStep;

    Code(FrozenClass target) {
        this.target = target;
    }

    void add(AbstractInsnNode instruction) {
        instructions.add(instruction);
    }

    void add(int opcode) {
        add(new InsnNode(opcode));
    }

    LabelNode mark() {
        LabelNode label = new LabelNode();
        add(label);
        return label;
    }

    void callStatic(Class<?> owner, String name, String descriptor) {
        add(new MethodInsnNode(
                Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor, owner.isInterface()));
    }

    void callVirtual(Class<?> owner, String name, String descriptor) {
        add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, Type.getInternalName(owner), name, descriptor, false));
    }

    void field(int opcode, Class<?> owner, String name, Class<?> type) {
        add(new FieldInsnNode(opcode, Type.getInternalName(owner), name, Type.getDescriptor(type)));
    }

    /** Pushes any value but the frame and its slots, cast if the verifier would want that. */
    void load(Value value, Class<?> wanted) {
        Class<?> pushed = value.type;
        if (value instanceof Variable variable) {
            variable.loads++;
            add(new Access(opcode(variable, Opcodes.ILOAD), variable));
        } else if (value instanceof Constant constant) {
            if (constant.type.isPrimitive()) {
                pushNumber(Objects.requireNonNull(constant.value));
            } else if (constant.value == null) {
                add(Opcodes.ACONST_NULL);
            } else if (wanted.isInstance(constant.value)) {
                target.pushConstant(this, constant.value, wanted);
            } else {
                // No run takes this way, but the verifier does.
                target.pushConstant(this, constant.value, Object.class);
                add(new TypeInsnNode(Opcodes.CHECKCAST, Type.getInternalName(wanted)));
            }
            return;
        } else if (value instanceof Box box) {
            load(box.number);
            callStatic(box.type, "valueOf", box.type == Long.class ? "(J)Ljava/lang/Long;" : "(D)Ljava/lang/Double;");
        } else if (value instanceof TypeTest test) {
            load(test.subject);
            add(new TypeInsnNode(Opcodes.INSTANCEOF, Type.getInternalName(test.wanted)));
        } else {
            throw new IllegalStateException("a node keeps a " + value.type.getSimpleName() + " that it may only use");
        }
        if (!wanted.isPrimitive() && !wanted.isInterface() && !wanted.isAssignableFrom(pushed)) {
            add(new TypeInsnNode(Opcodes.CHECKCAST, Type.getInternalName(wanted)));
        }
    }

    void load(Value value) {
        load(value, value.type.isPrimitive() ? value.type : Object.class);
    }

    void pushNumber(Object number) {
        if (number instanceof Integer small && small >= -1 && small <= 5) {
            add(Opcodes.ICONST_0 + small);
        } else if (number instanceof Integer small && small == small.shortValue()) {
            add(new IntInsnNode(small == small.byteValue() ? Opcodes.BIPUSH : Opcodes.SIPUSH, small));
        } else if (number instanceof Long whole && (whole == 0 || whole == 1)) {
            add(Opcodes.LCONST_0 + whole.intValue());
        } else {
            add(new LdcInsnNode(number));
        }
    }

    /** Moves what was just pushed into a new temporary. */
    Variable keep(Class<?> type) {
        Variable temporary = new Variable(type, step);
        store(temporary);
        return temporary;
    }

    void store(Variable variable) {
        variable.stores++;
        add(new Access(opcode(variable, Opcodes.ISTORE), variable));
    }

    /** The number in a value that is known to be a {@code Long} or a {@code Double}. */
    Value unbox(Value value, Kind kind) {
        if (value instanceof Box box) {
            return box.number;
        } else if (value instanceof Constant constant) {
            return new Constant(constant.value, kind.type);
        }
        load(value, kind.boxed);
        callVirtual(
                kind.boxed, kind == Kind.INTEGER ? "longValue" : "doubleValue", kind == Kind.INTEGER ? "()J" : "()D");
        return keep(kind.type);
    }

    static Value box(Value number) {
        return number instanceof Constant constant ? new Constant(constant.value, Object.class) : new Box(number);
    }

    /** The JVM orders its loads and stores by type. */
    private static int opcode(Variable variable, int forInt) {
        Class<?> type = variable.type;
        return forInt
                + (!type.isPrimitive()
                        ? 4
                        : type == int.class ? 0 : type == long.class ? 1 : type == float.class ? 2 : 3);
    }
}
