package io.donguri.tree.freeze;

import io.donguri.tree.Node;
import io.donguri.tree.NodeType;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The hidden class that one tree is frozen into: its entry method, the subtrees split off them, and its constants. */
final class FrozenClass {
    private static final String NAME = Type.getInternalName(Freezer.class).replace("/Freezer", "/Frozen");
    private static final String OBJECT = "java/lang/Object";

    /** A subtree with a static method of its own. */
    private record Part(String name, Node node, MethodInsnNode call) {}

    /** The slots whose registers a part uses. Unless there are none, the class must be written anew without those. */
    final BitSet outOfReach = new BitSet();

    private final List<MethodNode> methods = new ArrayList<>();
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
        /** ASM would look our classes up in its own loader, which may be a parent of ours. */
        @Override
        protected ClassLoader getClassLoader() {
            return FrozenClass.class.getClassLoader();
        }
    };
    private final List<Object> constants = new ArrayList<>();
    private final List<Type> constantTypes = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> constantNumbers = new IdentityHashMap<>();
    private final List<Part> parts = new ArrayList<>();
    private final IdentityHashMap<Node, List<Part>> partsByNode = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Integer> weights = new IdentityHashMap<>();

    /** Makes the class implement the interface as the tree's root does. */
    void write(Node tree, Class<?> type) {
        String owner = Type.getInternalName(type);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, NAME, null, OBJECT, new String[] {owner});
        writeConstructor();
        for (Method method : type.getDeclaredMethods()) {
            String descriptor = Type.getMethodDescriptor(method);
            MethodNode code = new MethodNode(Opcodes.ACC_PUBLIC, method.getName(), descriptor, null, null);
            MethodInsnNode call = new MethodInsnNode(Opcodes.INVOKEINTERFACE, owner, method.getName(), descriptor);
            MethodOutput.write(this, code, tree, call);
            methods.add(code);
        }
        // Writing a part may add more.
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            MethodNode code = new MethodNode(Opcodes.ACC_STATIC, part.name(), part.call().desc, null, null);
            MethodOutput.write(this, code, part.node(), part.call());
            methods.add(code);
        }
    }

    Object instantiate() throws ReflectiveOperationException {
        for (MethodNode method : methods) {
            method.accept(writer);
        }
        writeConstants();
        Class<?> frozen = MethodHandles.lookup()
                .defineHiddenClassWithClassData(writer.toByteArray(), constants.toArray(), true)
                .lookupClass();
        return frozen.getDeclaredConstructor().newInstance();
    }

    /** About how many instructions a copy of the whole subtree has. */
    int weight(Node node) {
        Integer known = weights.get(node);
        if (known == null) {
            int sum = Templates.of(node).weight;
            for (Node child : NodeType.children(node)) {
                // A subtree may be used in several places, so the sum can grow faster than the tree.
                sum = Math.min(sum + weight(child), Integer.MAX_VALUE / 2);
            }
            known = sum;
            weights.put(node, known);
        }
        return known;
    }

    /** Calls the node's method as a part, with the arguments on the stack. */
    void callPart(MethodVisitor code, Node node, MethodInsnNode call) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, NAME, part(node, call).name(), call.desc, false);
    }

    private Part part(Node node, MethodInsnNode call) {
        List<Part> known = partsByNode.get(node);
        if (known == null) {
            known = new ArrayList<>();
            partsByNode.put(node, known);
        }
        for (Part part : known) {
            if (part.call().name.equals(call.name) && part.call().desc.equals(call.desc)) {
                return part;
            }
        }
        Part part = new Part(call.name + parts.size(), node, call);
        known.add(part);
        parts.add(part);
        return part;
    }

    /** Pushes an object from a static final field, which HotSpot treats as a constant. */
    void pushConstant(MethodVisitor code, Object value, Type type) {
        Integer number = constantNumbers.get(value);
        if (number == null || !constantTypes.get(number).equals(type)) {
            number = constants.size();
            constants.add(value);
            constantTypes.add(type);
            constantNumbers.put(value, number);
        }
        code.visitFieldInsn(Opcodes.GETSTATIC, NAME, "c" + number, type.getDescriptor());
    }

    private void writeConstructor() {
        MethodVisitor code = writer.visitMethod(0, "<init>", "()V", null, null);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, OBJECT, "<init>", "()V", false);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }

    private void writeConstants() {
        String handles = "java/lang/invoke/MethodHandles";
        String lookup = "L" + handles + "$Lookup;";
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, handles, "lookup", "()" + lookup, false);
        code.visitLdcInsn("_");
        code.visitLdcInsn(Type.getObjectType(OBJECT));
        String classData = "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;";
        code.visitMethodInsn(Opcodes.INVOKESTATIC, handles, "classData", classData, false);
        code.visitTypeInsn(Opcodes.CHECKCAST, "[Ljava/lang/Object;");
        for (int i = 0; i < constants.size(); i++) {
            Type type = constantTypes.get(i);
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "c" + i, type.getDescriptor(), null, null);
            code.visitInsn(Opcodes.DUP);
            code.visitIntInsn(Opcodes.SIPUSH, i);
            code.visitInsn(Opcodes.AALOAD);
            code.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
            code.visitFieldInsn(Opcodes.PUTSTATIC, NAME, "c" + i, type.getDescriptor());
        }
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }
}
