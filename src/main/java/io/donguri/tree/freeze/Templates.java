package io.donguri.tree.freeze;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Snapshot;
import io.donguri.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The templates of one of our classes, read from its class file when first needed. */
final class Templates {
    private static final String INLINE = Type.getDescriptor(Inline.class);
    private static final String SNAPSHOT = Type.getDescriptor(Snapshot.class);
    private static final String FRAME = Type.getDescriptor(Frame.class);
    private static final int CODE_ONLY = ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES;

    /** The package that holds all of Donguri, wherever a build has moved it. */
    private static final String OWN_PREFIX = Type.getInternalName(Node.class).replace("tree/Node", "");

    private static final Map<String, Templates> BY_NAME = new ConcurrentHashMap<>();
    private static final Map<Class<?>, Templates> BY_CLASS = new ConcurrentHashMap<>();
    private static final Map<String, Boolean> NODE_TYPES = new ConcurrentHashMap<>();

    /** All of a node's methods, or another class's inline ones. */
    private final List<MethodNode> methods = new ArrayList<>();

    private final Map<MethodNode, Template> prepared = new ConcurrentHashMap<>();
    private final Set<String> snapshots = new HashSet<>();
    private final String owner;

    /** For a node: about how many instructions a copy of it adds, without its children. */
    final int weight;

    private Templates(String owner) {
        this.owner = owner;
        ClassReader reader = read(owner);
        Set<String> inline = isNodeType(owner) ? null : readMarks(reader);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        if (inline != null && !inline.contains(name + descriptor)) {
                            return null;
                        }
                        MethodNode method = new MethodNode(access, name, descriptor, null, null);
                        methods.add(method);
                        return method;
                    }
                },
                CODE_ONLY);
        int sum = 0;
        for (MethodNode method : methods) {
            sum += method.desc.contains(FRAME) ? method.instructions.size() : 0;
        }
        this.weight = sum;
    }

    static Templates of(Node node) {
        Templates known = BY_CLASS.get(node.getClass());
        if (known == null) {
            known = of(Type.getInternalName(node.getClass()));
            BY_CLASS.put(node.getClass(), known);
        }
        return known;
    }

    private static Templates of(String owner) {
        Templates known = BY_NAME.get(owner);
        if (known == null) {
            known = new Templates(owner);
            BY_NAME.put(owner, known);
        }
        return known;
    }

    /** The node's method that this call leads to. */
    static Template method(Node node, MethodInsnNode call) {
        return Objects.requireNonNull(of(node).find(call), "a node must itself declare the methods that run it");
    }

    /** Null if the static method is to be called, not copied. */
    static @Nullable Template staticMethod(MethodInsnNode call) {
        return call.owner.startsWith(OWN_PREFIX) ? of(call.owner).find(call) : null;
    }

    static boolean isSnapshot(MethodInsnNode call) {
        return call.owner.startsWith(OWN_PREFIX)
                && call.desc.startsWith("()")
                && of(call.owner).snapshots.contains(call.name);
    }

    private @Nullable Template find(MethodInsnNode call) {
        for (MethodNode method : methods) {
            if (method.name.equals(call.name) && method.desc.equals(call.desc)) {
                Template template = prepared.get(method);
                if (template == null) {
                    template = new Template(owner, method);
                    prepared.put(method, template);
                }
                return template;
            }
        }
        return null;
    }

    static boolean isNodeType(String name) {
        if (!name.startsWith(OWN_PREFIX)) {
            return false;
        }
        Boolean known = NODE_TYPES.get(name);
        if (known == null) {
            try {
                known = Node.class.isAssignableFrom(
                        Class.forName(name.replace('/', '.'), false, Node.class.getClassLoader()));
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
            NODE_TYPES.put(name, known);
        }
        return known;
    }

    /** Notes the snapshots, and returns the inline methods. */
    private Set<String> readMarks(ClassReader reader) {
        ClassNode outline = new ClassNode();
        reader.accept(outline, CODE_ONLY | ClassReader.SKIP_CODE);
        Set<String> marked = new HashSet<>();
        for (MethodNode method : outline.methods) {
            if (method.invisibleAnnotations != null) {
                for (AnnotationNode annotation : method.invisibleAnnotations) {
                    if (annotation.desc.equals(INLINE)) {
                        marked.add(method.name + method.desc);
                    } else if (annotation.desc.equals(SNAPSHOT)) {
                        snapshots.add(method.name);
                    }
                }
            }
        }
        return marked;
    }

    private static ClassReader read(String owner) {
        try (InputStream in = Node.class.getResourceAsStream("/" + owner + ".class")) {
            if (in == null) {
                throw new IOException("no class file for " + owner);
            }
            return new ClassReader(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
