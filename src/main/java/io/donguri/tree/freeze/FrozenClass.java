package io.donguri.tree.freeze;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The hidden class that one tree is frozen into: its methods and its constants. It is collected with its script. */
final class FrozenClass {
    private static final String NAME = Type.getInternalName(Freezer.class).replace("/Freezer", "/Frozen");
    private static final String OBJECT = "java/lang/Object";

    /** A longer text is not worth a place in the class file. */
    private static final int LONGEST_LITERAL = 200;

    private final String parent;
    private final List<MethodNode> methods = new ArrayList<>();
    private final List<Object> constants = new ArrayList<>();
    private final List<Class<?>> constantTypes = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> constantNumbers = new IdentityHashMap<>();

    FrozenClass(Class<?> parent) {
        this.parent = Type.getInternalName(parent);
    }

    void add(MethodNode method) {
        methods.add(method);
    }

    /** Adds a static method, and calls it. */
    void call(Code code, MethodNode method) {
        add(method);
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, NAME, method.name, method.desc, false));
    }

    /** Pushes an object from a static final field, which HotSpot treats as a constant. */
    @SuppressWarnings("ReferenceEquality")
    void pushConstant(Code code, Object value, Class<?> wanted) {
        if (value instanceof String text && text.length() <= LONGEST_LITERAL && text.intern() == text) {
            code.add(new LdcInsnNode(text));
            return;
        }
        Integer number = constantNumbers.get(value);
        if (number == null || !wanted.isAssignableFrom(constantTypes.get(number))) {
            number = constants.size();
            constants.add(value);
            constantTypes.add(wanted);
            constantNumbers.put(value, number);
        }
        code.add(new FieldInsnNode(
                Opcodes.GETSTATIC, NAME, "c" + number, Type.getDescriptor(constantTypes.get(number))));
    }

    Object instantiate() throws ReflectiveOperationException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            /** The code casts whatever it takes from a variable that several ways have set, so no class need be loaded. */
            @Override
            protected String getCommonSuperClass(String one, String other) {
                return OBJECT;
            }
        };
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, NAME, null, parent, null);
        writeConstructor(writer);
        for (MethodNode method : methods) {
            method.accept(writer);
        }
        writeConstants(writer);
        // The class makes its one instance itself, and leaves it in the last place. That spares it a reflective call.
        Object[] data = constants.toArray(new Object[constants.size() + 1]);

        MethodHandles.lookup().defineHiddenClassWithClassData(writer.toByteArray(), data, true);
        return data[constants.size()];
    }

    private void writeConstructor(ClassWriter writer) {
        MethodVisitor code = writer.visitMethod(0, "<init>", "()V", null, null);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", "()V", false);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }

    private void writeConstants(ClassWriter writer) {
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
            Type type = Type.getType(constantTypes.get(i));
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "c" + i, type.getDescriptor(), null, null);
            code.visitInsn(Opcodes.DUP);
            code.visitIntInsn(Opcodes.SIPUSH, i);
            code.visitInsn(Opcodes.AALOAD);
            code.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
            code.visitFieldInsn(Opcodes.PUTSTATIC, NAME, "c" + i, type.getDescriptor());
        }
        code.visitIntInsn(Opcodes.SIPUSH, constants.size());
        code.visitTypeInsn(Opcodes.NEW, NAME);
        code.visitInsn(Opcodes.DUP);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, NAME, "<init>", "()V", false);
        code.visitInsn(Opcodes.AASTORE);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }
}
