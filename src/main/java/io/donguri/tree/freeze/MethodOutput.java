package io.donguri.tree.freeze;

import io.donguri.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * One method of a {@link FrozenClass} while {@link Inliner copies} are written into it.
 *
 * <p>Pushes of constants and variables are held back until an instruction needs them, so that they can instead become a
 * copied method's parameters, or decide a branch.
 */
final class MethodOutput {
    static final Known NULL = new Known(null, Type.getType(Object.class));

    /** Instructions in a method, beyond which subtrees become methods of their own. HotSpot compiles 8,000 bytes. */
    private static final int BUDGET = 2_200;

    /** A subtree this light costs no more to copy than to call. */
    private static final int TRIVIAL_WEIGHT = 24;

    sealed interface Operand {}

    record Variable(int loadOpcode, int index) implements Operand {}

    /** A boxed value if the type is primitive; booleans and characters are integers. */
    record Known(@Nullable Object value, Type type) implements Operand {}

    final RegisterFile registers;

    private final FrozenClass target;
    private final MethodNode code;
    private final List<Operand> held = new ArrayList<>();
    private int variableCount;

    private MethodOutput(FrozenClass target, MethodNode code) {
        this.target = target;
        this.code = code;
        this.registers = new RegisterFile(this, target.outOfReach);
        this.variableCount = (code.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    }

    /** Fills the method so that it does what the call on this node does. */
    static void write(FrozenClass target, MethodNode method, Node node, MethodInsnNode call) {
        MethodOutput out = new MethodOutput(target, method);
        for (Type parameter : Type.getArgumentTypes(call.desc)) {
            out.push(new Variable(parameter.getOpcode(Opcodes.ILOAD), out.newVariable(parameter.getSize())));
        }
        Node form = node.frozenForm();
        new Inliner(out, Templates.method(form, call), form, true, false).write();
        out.code().visitInsn(Type.getReturnType(call.desc).getOpcode(Opcodes.IRETURN));
    }

    /** Where to write an instruction, with all operands on the real stack. */
    MethodVisitor code() {
        flush();
        return code;
    }

    /** A subtree too heavy for any one method starts in this one while there is room, and splits further down. */
    boolean hasRoomFor(Node child) {
        int room = BUDGET - code.instructions.size();
        int weight = target.weight(child);
        return weight <= Math.max(room, TRIVIAL_WEIGHT) || (weight > BUDGET && room > 0);
    }

    void callPart(Node node, MethodInsnNode call) {
        target.callPart(code(), node, call);
    }

    int variableCount() {
        return variableCount;
    }

    int newVariable(int size) {
        variableCount += size;
        return variableCount - size;
    }

    /** Lets the next copy reuse the variables from this one on. */
    void releaseVariables(int first) {
        if (peek(0) instanceof Variable result && result.index() >= first) {
            flush();
        }
        variableCount = first;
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
