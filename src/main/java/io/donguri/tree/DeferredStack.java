package io.donguri.tree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The top of the operand stack while a method is written. Pushes of constants and variables are held back until an
 * instruction needs them, so that they can instead become a copied method's parameters, or decide a branch.
 */
final class DeferredStack {
    sealed interface Operand {}

    record Variable(int loadOpcode, int index) implements Operand {}

    /** A boxed value if the type is primitive; booleans and characters are integers. */
    record Known(@Nullable Object value, Type type) implements Operand {}

    private final FrozenClass target;
    private final MethodVisitor code;
    private final List<Operand> held = new ArrayList<>();

    DeferredStack(FrozenClass target, MethodVisitor code) {
        this.target = target;
        this.code = code;
    }

    void push(Operand operand) {
        held.add(operand);
    }

    /** Null if the value that far below the top is already on the real stack. */
    @Nullable
    Operand peek(int depth) {
        return depth < held.size() ? held.get(held.size() - 1 - depth) : null;
    }

    void drop(int count) {
        held.subList(held.size() - count, held.size()).clear();
    }

    void flush() {
        for (Operand operand : held) {
            if (operand instanceof Variable variable) {
                code.visitVarInsn(variable.loadOpcode(), variable.index());
            } else {
                emit((Known) operand);
            }
        }
        held.clear();
    }

    private void emit(Known known) {
        Object value = known.value();
        if (value == null) {
            code.visitInsn(Opcodes.ACONST_NULL);
        } else if (known.type().getSort() >= Type.ARRAY) {
            target.pushConstant(code, value, known.type());
        } else if (value instanceof Integer small && small >= -1 && small <= 5) {
            code.visitInsn(Opcodes.ICONST_0 + small);
        } else {
            code.visitLdcInsn(value);
        }
    }

    static Known component(@Nullable Object value, Type type) {
        if (type.getSort() == Type.BOOLEAN) {
            return integer(Boolean.TRUE.equals(value) ? 1 : 0);
        }
        return value instanceof Character c && type.getSort() == Type.CHAR ? integer(c) : new Known(value, type);
    }

    static Known integer(int value) {
        return new Known(value, Type.INT_TYPE);
    }

    /** Whether the conditional jump is taken, or null if that depends on the run. If known, drops its operands. */
    @Nullable
    Boolean decide(int opcode) {
        if (!(peek(0) instanceof Known top)) {
            return null;
        }
        if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
            drop(1);
            return (top.value() == null) == (opcode == Opcodes.IFNULL);
        }
        if (opcode <= Opcodes.IFLE && top.value() instanceof Integer value) {
            drop(1);
            return holds(opcode - Opcodes.IFEQ, value, 0);
        }
        if (opcode <= Opcodes.IF_ICMPLE
                && top.value() instanceof Integer right
                && peek(1) instanceof Known below
                && below.value() instanceof Integer left) {
            drop(2);
            return holds(opcode - Opcodes.IF_ICMPEQ, left, right);
        }
        return null;
    }

    /** @param relation in the order of the JVM's opcodes */
    private static boolean holds(int relation, int left, int right) {
        return switch (relation) {
            case 0 -> left == right;
            case 1 -> left != right;
            case 2 -> left < right;
            case 3 -> left >= right;
            case 4 -> left > right;
            default -> left <= right;
        };
    }
}
