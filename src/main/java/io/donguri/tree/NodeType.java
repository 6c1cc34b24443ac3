package io.donguri.tree;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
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

    private final Class<?> type;
    private final List<Method> accessors = new ArrayList<>();

    private NodeType(Class<?> type) {
        this.type = type;
        if (type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                accessors.add(component.getAccessor());
            }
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
        for (Method accessor : of(node).accessors) {
            if (read(accessor, node) instanceof Node child) {
                children.add(child);
            }
        }
        return children;
    }

    /** A copy of the node with each child replaced, in order. */
    public static Node withChildren(Node node, UnaryOperator<Node> replacement) {
        NodeType type = of(node);
        @Nullable Object[] components = new Object[type.accessors.size()];
        Class<?>[] parameters = new Class<?>[components.length];
        for (int i = 0; i < components.length; i++) {
            Method accessor = type.accessors.get(i);
            Object component = read(accessor, node);
            components[i] = component instanceof Node child ? replacement.apply(child) : component;
            parameters[i] = accessor.getReturnType();
        }
        try {
            Constructor<?> canonical = type.type.getConstructor(parameters);
            return (Node) canonical.newInstance(components);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot copy " + type.type, e);
        }
    }

    static @Nullable Object component(Node node, String name) {
        for (Method accessor : of(node).accessors) {
            if (accessor.getName().equals(name)) {
                return read(accessor, node);
            }
        }
        throw new IllegalArgumentException(node.getClass() + " has no component " + name);
    }

    private static @Nullable Object read(Method accessor, Node node) {
        try {
            return accessor.invoke(node);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + accessor, e);
        }
    }
}
