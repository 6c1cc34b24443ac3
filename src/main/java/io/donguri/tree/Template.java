package io.donguri.tree;

import io.donguri.runtime.Inline;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The bytecode of a method that freezing copies: one of a node's own, or a static one marked {@link Inline}. */
final class Template {
    private static final String INLINE = Type.getDescriptor(Inline.class);

    /** The package that holds all of Donguri, wherever a build has moved it. */
    private static final String OWN_PREFIX = Type.getInternalName(Node.class).replace("tree/Node", "");

    /** By class, then by name and descriptor. */
    private static final Map<String, Map<String, Template>> LOADED = new ConcurrentHashMap<>();

    private static final Map<String, Boolean> NODE_TYPES = new ConcurrentHashMap<>();

    final String owner;
    final MethodNode method;
    final Type[] parameters;
    final Type result;

    /** How many instructions assign each local variable. */
    final int[] stores;

    /** The labels that a jump leads back to. */
    final Set<LabelNode> loopHeads = new HashSet<>();

    private final boolean inline;

    private Template(String owner, MethodNode method) {
        this.owner = owner;
        this.method = method;
        this.parameters = Type.getArgumentTypes(method.desc);
        this.result = Type.getReturnType(method.desc);
        this.stores = new int[method.maxLocals];
        Set<LabelNode> passed = new HashSet<>();
        for (AbstractInsnNode insn = method.instructions.getFirst(); insn != null; insn = insn.getNext()) {
            if (insn instanceof VarInsnNode variable && variable.getOpcode() >= Opcodes.ISTORE) {
                stores[variable.var]++;
            } else if (insn instanceof IincInsnNode increment) {
                stores[increment.var]++;
            } else if (insn instanceof LabelNode label) {
                passed.add(label);
            } else if (insn instanceof JumpInsnNode jump && passed.contains(jump.label)) {
                loopHeads.add(jump.label);
            }
        }
        boolean marked = false;
        if (method.invisibleAnnotations != null) {
            for (AnnotationNode annotation : method.invisibleAnnotations) {
                marked |= annotation.desc.equals(INLINE);
            }
        }
        this.inline = marked;
    }

    static Template of(Node node, String name, String descriptor) {
        Template template = methodsOf(Type.getInternalName(node.getClass())).get(name + descriptor);
        if (template == null) {
            throw new IllegalStateException(node.getClass() + " does not itself declare " + name);
        }
        return template;
    }

    /** Null unless this static call, made by this template, is to be copied. */
    @Nullable
    Template staticCallee(MethodInsnNode call) {
        if (!call.owner.startsWith(OWN_PREFIX)) {
            return null;
        }
        Template callee = methodsOf(call.owner).get(call.name + call.desc);
        boolean ownHelper = call.owner.equals(owner) && isNodeType(owner);
        return callee != null && (callee.inline || ownHelper) ? callee : null;
    }

    boolean isStatic() {
        return (method.access & Opcodes.ACC_STATIC) != 0;
    }

    /** About how many instructions a copy of this node adds, without its children. */
    static int weightOf(Node node) {
        int weight = 0;
        for (Template template :
                methodsOf(Type.getInternalName(node.getClass())).values()) {
            weight += template.method.desc.contains("/Frame;") ? template.method.instructions.size() : 0;
        }
        return weight;
    }

    static boolean isNodeType(String internalName) {
        if (!internalName.startsWith(OWN_PREFIX)) {
            return false;
        }
        Boolean known = NODE_TYPES.get(internalName);
        if (known == null) {
            try {
                known = Node.class.isAssignableFrom(
                        Class.forName(internalName.replace('/', '.'), false, Node.class.getClassLoader()));
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
            NODE_TYPES.put(internalName, known);
        }
        return known;
    }

    private static Map<String, Template> methodsOf(String owner) {
        Map<String, Template> methods = LOADED.get(owner);
        if (methods == null) {
            methods = new HashMap<>();
            for (MethodNode method : read(owner).methods) {
                methods.put(method.name + method.desc, new Template(owner, method));
            }
            LOADED.put(owner, methods);
        }
        return methods;
    }

    private static ClassNode read(String owner) {
        try (InputStream in = Node.class.getResourceAsStream("/" + owner + ".class")) {
            if (in == null) {
                throw new IOException("no class file for " + owner);
            }
            ClassNode parsed = new ClassNode();
            new ClassReader(in.readAllBytes()).accept(parsed, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            return parsed;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
