package io.donguri.tree.freeze;

import io.donguri.tree.Node;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/** Follows {@code this} and the children through a node's method, and notes each use that is not allowed. */
final class NodeFlow extends BasicInterpreter {

    private static final BasicValue THIS = new BasicValue(Type.getObjectType("this"));
    private static final BasicValue CHILD = new BasicValue(Type.getObjectType("child"));

    final Set<String> faults = new TreeSet<>();
    private final String owner;

    NodeFlow(String owner) {
        super(Opcodes.ASM9);
        this.owner = owner;
    }

    @Override
    public BasicValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
        return isInstanceMethod && local == 0 ? THIS : newValue(type);
    }

    @Override
    public BasicValue copyOperation(AbstractInsnNode insn, BasicValue value) {
        if (insn.getOpcode() != Opcodes.ALOAD) {
            use(value);
        }
        return value;
    }

    @Override
    public BasicValue unaryOperation(AbstractInsnNode insn, BasicValue value) throws AnalyzerException {
        if (insn.getOpcode() == Opcodes.GETFIELD && insn instanceof FieldInsnNode field && value.equals(THIS)) {
            return isNodeType(Type.getType(field.desc)) ? CHILD : super.unaryOperation(insn, value);
        }
        use(value);
        return super.unaryOperation(insn, value);
    }

    @Override
    public BasicValue binaryOperation(AbstractInsnNode insn, BasicValue first, BasicValue second)
            throws AnalyzerException {
        use(first);
        use(second);

        return super.binaryOperation(insn, first, second);
    }

    @Override
    public BasicValue ternaryOperation(AbstractInsnNode insn, BasicValue array, BasicValue index, BasicValue value) {
        use(value);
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
            if (onNode && firstArgument == 0) {
                faults.add("calls a node that is not a component");
            }
        }
        values.subList(firstArgument, values.size()).forEach(value -> use(value));
        return super.naryOperation(insn, values);
    }

    @Override
    public void returnOperation(AbstractInsnNode insn, BasicValue value, BasicValue expected) {
        use(value);
    }

    private void use(BasicValue value) {
        if (value.equals(CHILD)) {
            faults.add("uses a child as a value");
        } else if (value.equals(THIS)) {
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
