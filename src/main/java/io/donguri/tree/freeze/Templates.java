package io.donguri.tree.freeze;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Pure;
import io.donguri.runtime.Snapshot;
import io.donguri.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** What freezing needs of one of our classes, read from its class file when first needed. */
final class Templates {
    private static final String INLINE = Type.getDescriptor(Inline.class);
    private static final String PURE = Type.getDescriptor(Pure.class);
    private static final String SNAPSHOT = Type.getDescriptor(Snapshot.class);
    private static final String FRAME = Type.getDescriptor(Frame.class);
    private static final int CODE_ONLY = ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES;

    /** Keyed by our own classes only, so it pins no other class loader. */
    private static final Map<Class<?>, Templates> BY_CLASS = new ConcurrentHashMap<>();

    private final ClassReader reader;

    /** The annotation of each member, or else an empty text. A method's name is followed by its descriptor. */
    private final Map<String, String> marks = new HashMap<>();

    private final Map<String, Template> methods = new ConcurrentHashMap<>();

    /** For a node: the methods that run it. */
    private final List<String> runners = new ArrayList<>();

    private Templates(Class<?> type) {
        reader = read(type);
        ClassNode outline = new ClassNode();
        reader.accept(outline, CODE_ONLY | ClassReader.SKIP_CODE);
        for (MethodNode method : outline.methods) {
            if ((method.access & Opcodes.ACC_BRIDGE) == 0) {
                marks.put(method.name + method.desc, markOf(method.invisibleAnnotations));
                if ((method.access & Opcodes.ACC_STATIC) == 0 && method.desc.startsWith("(" + FRAME)) {
                    runners.add(method.name + method.desc);
                }
            }
        }
        for (FieldNode field : outline.fields) {
            marks.put(field.name, markOf(field.invisibleAnnotations));
        }
    }

    static boolean isOurs(Class<?> type) {
        return type.getClassLoader() == Node.class.getClassLoader()
                && !type.isArray()
                && !type.isHidden()
                && !type.isSynthetic();
    }

    static Templates of(Class<?> type) {
        Templates known = BY_CLASS.get(type);
        if (known == null) {
            known = new Templates(type);
            BY_CLASS.put(type, known);
        }
        return known;
    }

    /** The class or interface whose declaration of the method holds for this type; null if it is none of ours. */
    static @Nullable Class<?> declarer(@Nullable Class<?> type, String method) {
        if (type == null || !isOurs(type)) {
            return null;
        }
        Class<?> found = of(type).marks.containsKey(method) ? type : declarer(type.getSuperclass(), method);
        for (Class<?> implemented : type.getInterfaces()) {
            found = found != null ? found : declarer(implemented, method);
        }
        return found;
    }

    /** The method that an object of this type runs; null if it is none of ours. */
    static @Nullable Template implementation(Class<?> type, String method) {
        Templates own = BY_CLASS.get(type);
        Template known = own == null ? null : own.methods.get(method);
        if (known != null) {
            return known;
        }
        Class<?> declarer = declarer(type, method);
        return declarer == null ? null : of(declarer).method(method);
    }

    boolean hasField(String name) {
        return marks.containsKey(name);
    }

    boolean isInline(String member) {
        return INLINE.equals(marks.get(member));
    }

    boolean isPure(String member) {
        return PURE.equals(marks.get(member));
    }

    boolean isSnapshot(String member) {
        return SNAPSHOT.equals(marks.get(member));
    }

    /** The method that runs a node, by its name alone. */
    Template runner(String name) {
        for (String method : runners) {
            if (method.startsWith(name + "(")) {
                return method(method);
            }
        }
        throw new IllegalStateException("a node must itself declare the method that runs it");
    }

    Template method(String wanted) {
        Template known = methods.get(wanted);
        if (known == null) {
            known = new Template(readMethod(wanted));
            methods.put(wanted, known);
        }
        return known;
    }

    private MethodNode readMethod(String wanted) {
        MethodNode method = new MethodNode();
        method.tryCatchBlocks = new ArrayList<>();
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return wanted.startsWith(name) && wanted.equals(name + descriptor) ? method : null;
                    }
                },
                CODE_ONLY);
        return method;
    }

    private static String markOf(@Nullable List<AnnotationNode> annotations) {
        for (AnnotationNode annotation : annotations == null ? List.<AnnotationNode>of() : annotations) {
            if (annotation.desc.equals(INLINE) || annotation.desc.equals(PURE) || annotation.desc.equals(SNAPSHOT)) {
                return annotation.desc;
            }
        }
        return "";
    }

    private static ClassReader read(Class<?> type) {
        String file = Type.getInternalName(type) + ".class";
        try (InputStream in = Node.class.getResourceAsStream("/" + file)) {
            if (in == null) {
                throw new IOException("no class file " + file);
            }
            return new ClassReader(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
