package io.donguri.tree;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The components of a node record, for the passes that treat all nodes alike. */
public final class NodeType {
    /** Keyed by our own classes only, so it pins no other class loader. */
    private static final Map<Class<?>, NodeType> TYPES = new ConcurrentHashMap<>();

    /** Fields, not accessors: JDK 17 generates a class for each method that is often called reflectively. */
    private final Field[] fields;

    private final Constructor<?> constructor;

    private NodeType(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        fields = new Field[components.length];
        try {
            for (int i = 0; i < components.length; i++) {
                types[i] = components[i].getType();
                fields[i] = type.getDeclaredField(components[i].getName());
                fields[i].setAccessible(true);
            }
            constructor = type.getConstructor(types);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(type + " is not a public record", e);
        }
    }

    private static NodeType of(Node node) {
        NodeType known = TYPES.get(node.getClass());
        if (known == null) {
            known = new NodeType(node.getClass());
            TYPES.put(node.getClass(), known);
        }
        return known;
    }

    /** In the order of the components, which for an operator is the order of evaluation. */
    public static List<Node> children(Node node) {
        List<Node> children = new ArrayList<>();
        for (Field field : of(node).fields) {
            if (read(field, node) instanceof Node child) {
                children.add(child);
            }
        }
        return children;
    }

    /** The number of nodes in a tree. */
    public static int count(Node root) {
        int count = 1;
        for (Field field : of(root).fields) {
            if (!field.getType().isPrimitive() && read(field, root) instanceof Node child) {
                count += count(child);
            }
        }
        return count;
    }

    /** The node with each child replaced, in order; the node itself if that changes nothing. */
    public static Node withChildren(Node node, UnaryOperator<Node> replacement) {
        NodeType type = of(node);
        @Nullable Object[] components = new Object[type.fields.length];
        boolean changed = false;
        for (int i = 0; i < components.length; i++) {
            Object component = read(type.fields[i], node);
            components[i] = component instanceof Node child ? replacement.apply(child) : component;
            changed |= components[i] != component;
        }
        try {
            return changed ? (Node) type.constructor.newInstance(components) : node;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot copy a " + node.getClass(), e);
        }
    }

    private static @Nullable Object read(Field field, Node node) {
        try {
            return field.get(node);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("cannot read " + field, e);
        }
    }
}
