package io.donguri.tree.freeze;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.squirrel.lifetime.FrameNodes;
import io.donguri.tree.Expressions;
import io.donguri.tree.Loop;
import io.donguri.tree.Node;
import io.donguri.tree.Part;
import io.donguri.tree.Statements;
import io.donguri.tree.UsesSlots;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Reads a class's bytecode, and lists where it breaks the rules that {@link Node} states. */
final class NodeRules {
    /** The nodes through which all others reach locals. */
    private static final Set<Class<?>> SLOT_ACCESSORS =
            Set.of(Expressions.ReadLocal.class, Expressions.WriteLocal.class);

    /** The freezer writes the first two itself. The others stand only in the plain outline of a tree. */
    private static final Set<Class<?>> NEVER_COPIED =
            Set.of(Loop.class, Statements.Try.class, Part.class, FrameNodes.Activation.class);

    final Set<String> faults = new TreeSet<>();
    private final Set<MethodNode> checked = new HashSet<>();
    private final Class<?> type;
    private final ClassNode code = new ClassNode();
    private final boolean isNode;

    NodeRules(Class<?> type) throws IOException, ReflectiveOperationException, AnalyzerException {
        this.type = type;
        this.isNode = Node.class.isAssignableFrom(type) && !type.isInterface();
        try (InputStream in = type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
            new ClassReader(in).accept(code, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        }
        if (isNode) {
            checkShape();
        }
        for (MethodNode method : code.methods) {
            if (isInline(method) || (isNode && isRunOnAFrame(method) && !NEVER_COPIED.contains(type))) {
                check(method);
            }
        }
    }

    int methodCount() {
        return checked.size();
    }

    private void checkShape() {
        if (!type.isRecord() || !Modifier.isPublic(type.getModifiers())) {
            faults.add("is not a public record");
            return;
        }
        for (RecordComponent component : type.getRecordComponents()) {
            if (!Node.class.isAssignableFrom(component.getType())) {
                if (mentionsNode(component.getGenericType())) {
                    faults.add("holds children in a container");
                }
            } else if (component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                faults.add("has a child that may be null");
            }
        }
        for (Method method : type.getMethods()) {
            if (method.isDefault() && List.of(method.getParameterTypes()).contains(Frame.class)) {
                faults.add("inherits a method that runs it");
            }
        }
    }

    private static boolean mentionsNode(java.lang.reflect.Type held) {
        if (held instanceof ParameterizedType container) {
            return Arrays.stream(container.getActualTypeArguments()).anyMatch(NodeRules::mentionsNode);
        }
        return held instanceof Class<?> plain
                && (plain.isArray() ? mentionsNode(plain.getComponentType()) : Node.class.isAssignableFrom(plain));
    }

    private void check(MethodNode method) throws ReflectiveOperationException, AnalyzerException {
        if (!checked.add(method)) {
            return;
        }
        if (!method.tryCatchBlocks.isEmpty()) {
            faults.add("has a try");
        }
        for (AbstractInsnNode insn : method.instructions) {
            if (insn instanceof JumpInsnNode jump
                    && method.instructions.indexOf(jump.label) < method.instructions.indexOf(jump)) {
                faults.add("has a loop");
            }
            switch (insn.getOpcode()) {
                case Opcodes.TABLESWITCH, Opcodes.LOOKUPSWITCH -> faults.add("has a switch");
                case Opcodes.INVOKEDYNAMIC -> faults.add("has a lambda");
                case Opcodes.PUTSTATIC -> faults.add("assigns a static field");
                default -> checkAccess(insn);
            }
        }
        if (isNode) {
            NodeFlow flow = new NodeFlow(code.name);
            new Analyzer<>(flow).analyze(code.name, method);
            faults.addAll(flow.faults);
        }
    }

    private void checkAccess(AbstractInsnNode insn) throws ReflectiveOperationException, AnalyzerException {
        if (insn instanceof TypeInsnNode use) {
            requirePublic(classNamed(use.desc).getModifiers(), use.desc);
        } else if (insn instanceof FieldInsnNode field) {
            checkField(field);
        } else if (insn instanceof MethodInsnNode call) {
            checkCall(call);
        }
    }

    private void checkField(FieldInsnNode field) throws ReflectiveOperationException {
        Class<?> owner = classNamed(field.owner);
        if (isNode && owner == type && field.getOpcode() == Opcodes.GETFIELD) {
            return;
        }
        boolean isPublic = Arrays.stream(owner.getFields())
                .anyMatch(known -> known.getName().equals(field.name));
        requirePublic(isPublic ? owner.getModifiers() : 0, field.name);
        if (owner == Frame.class
                && field.name.equals("slots")
                && isNode
                && !UsesSlots.class.isAssignableFrom(type)
                && !SLOT_ACCESSORS.contains(type)) {
            faults.add("touches slots without saying which");
        }
    }

    private void checkCall(MethodInsnNode call) throws ReflectiveOperationException, AnalyzerException {
        Class<?> owner = classNamed(call.owner);
        if (isNode && owner == type && call.getOpcode() != Opcodes.INVOKESTATIC) {
            for (MethodNode own : code.methods) {
                if (own.name.equals(call.name) && own.desc.equals(call.desc)) {
                    check(own);
                }
            }
            return;
        }
        boolean isPublic = call.name.equals("<init>")
                ? Arrays.stream(owner.getConstructors())
                        .anyMatch(known -> Type.getConstructorDescriptor(known).equals(call.desc))
                : Stream.of(owner, Object.class)
                        .flatMap(holder -> Arrays.stream(holder.getMethods()))
                        .anyMatch(known -> known.getName().equals(call.name)
                                && Type.getMethodDescriptor(known).equals(call.desc));
        requirePublic(isPublic ? owner.getModifiers() : 0, call.name);
    }

    private void requirePublic(int modifiers, String name) {
        if (!Modifier.isPublic(modifiers)) {
            faults.add("touches " + name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('$')) + 1)
                    + ", which is not public");
        }
    }

    static Class<?> classNamed(String internalName) throws ClassNotFoundException {
        return Class.forName(internalName.replace('/', '.'), false, NodeRules.class.getClassLoader());
    }

    private static boolean isInline(MethodNode method) {
        return method.invisibleAnnotations != null
                && method.invisibleAnnotations.stream()
                        .anyMatch(mark -> mark.desc.equals(Type.getDescriptor(Inline.class)));
    }

    private static boolean isRunOnAFrame(MethodNode method) {
        return (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) == Opcodes.ACC_PUBLIC
                && method.desc.contains(Type.getDescriptor(Frame.class));
    }
}
