package io.donguri.tree.freeze;

import io.donguri.runtime.Frame;
import io.donguri.tree.Heat;
import io.donguri.tree.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/** Follows {@code this}, the children and the frame's slots through a node's method, and notes each use that is not allowed. */
final class NodeFlow extends BasicInterpreter {
    static final String READS_A_LOCAL = "reads a slot that may hold a number";

    private static final BasicValue THIS = new BasicValue(Type.getObjectType("this"));
    private static final BasicValue CHILD = new BasicValue(Type.getObjectType("child"));
    private static final BasicValue SLOTS = new BasicValue(Type.getObjectType("slots"));
    private static final Set<String> HOLDING_NUMBERS =
            Set.of("java/lang/Long", "java/lang/Double", "java/lang/Number", "java/lang/Comparable");

    final Set<String> faults = new TreeSet<>();
    private final String owner;
    private final Set<AbstractInsnNode> neverFrozen = new HashSet<>();

    NodeFlow(String owner, MethodNode method) {
        super(Opcodes.ASM9);
        this.owner = owner;
        for (AbstractInsnNode insn : method.instructions) {
            if (isLoopHeat(insn) && insn.getNext() instanceof JumpInsnNode skip && skip.getOpcode() == Opcodes.IFNULL) {
                for (AbstractInsnNode next = skip; next != skip.label; next = next.getNext()) {
                    neverFrozen.add(next);
                }
            }
        }
    }

    /** The one component that a frozen form sets to null. */
    private static boolean isLoopHeat(AbstractInsnNode insn) {
        return insn instanceof FieldInsnNode field && field.desc.equals(Type.getDescriptor(Heat.class));
    }

    static boolean isSlots(FieldInsnNode field) {
        return field.owner.equals(Type.getInternalName(Frame.class)) && field.name.equals("slots");
    }

    @Override
    public BasicValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
        return isInstanceMethod && local == 0 ? THIS : newValue(type);
    }

    @Override
    public BasicValue copyOperation(AbstractInsnNode insn, BasicValue value) {
        if (insn.getOpcode() != Opcodes.ALOAD) {
            use(insn, value);
        }
        return value;
    }

    @Override
    public BasicValue unaryOperation(AbstractInsnNode insn, BasicValue value) throws AnalyzerException {
        if (insn.getOpcode() == Opcodes.GETFIELD && insn instanceof FieldInsnNode field) {
            if (value.equals(THIS)) {
                return isNodeType(Type.getType(field.desc)) ? CHILD : super.unaryOperation(insn, value);
            }
            if (isSlots(field)) {
                return SLOTS;
            }
        }
        use(insn, value);
        return super.unaryOperation(insn, value);
    }

    @Override
    public BasicValue binaryOperation(AbstractInsnNode insn, BasicValue first, BasicValue second)
            throws AnalyzerException {
        use(insn, first);
        use(insn, second);
        boolean isCastToObject = insn.getNext() instanceof TypeInsnNode cast
                && cast.getOpcode() == Opcodes.CHECKCAST
                && !HOLDING_NUMBERS.contains(cast.desc);
        if (insn.getOpcode() == Opcodes.AALOAD && first.equals(SLOTS) && !isCastToObject) {
            faults.add(READS_A_LOCAL);
        }
        return super.binaryOperation(insn, first, second);
    }

    @Override
    public BasicValue ternaryOperation(AbstractInsnNode insn, BasicValue array, BasicValue index, BasicValue value) {
        use(insn, value);
        return null;
    }

    @Override
    public BasicValue naryOperation(AbstractInsnNode insn, List<? extends BasicValue> values) throws AnalyzerException {
        int firstArgument = 0;
        if (insn instanceof MethodInsnNode call
                && call.getOpcode() != Opcodes.INVOKESTATIC
                && !call.name.equals("<init>")) {
            BasicValue receiver = values.get(0);
            boolean onNode = isNodeType(Type.getObjectType(call.owner));
            firstArgument =
                    onNode && (receiver.equals(CHILD) || (receiver.equals(THIS) && call.owner.equals(owner))) ? 1 : 0;
            if (onNode && firstArgument == 0 && !neverFrozen.contains(insn)) {
                faults.add("calls a node that is not a component");
            }
        }
        values.subList(firstArgument, values.size()).forEach(value -> use(insn, value));
        return super.naryOperation(insn, values);
    }

    @Override
    public void returnOperation(AbstractInsnNode insn, BasicValue value, BasicValue expected) {
        use(insn, value);
    }

    private void use(AbstractInsnNode insn, BasicValue value) {
        if (value.equals(CHILD)) {
            faults.add("uses a child as a value");
        } else if (value.equals(THIS) && !neverFrozen.contains(insn)) {
            faults.add("uses this as a value");
        }
    }

    private static boolean isNodeType(Type type) {
        try {
            return type.getSort() == Type.OBJECT
                    && Node.class.isAssignableFrom(NodeRules.classNamed(type.getInternalName()));
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }
}
