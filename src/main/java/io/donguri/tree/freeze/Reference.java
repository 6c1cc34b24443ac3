package io.donguri.tree.freeze;

import io.donguri.runtime.Snapshot;
import io.donguri.tree.Node;
import io.donguri.tree.freeze.Value.Constant;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A field or a method that a template names, with what freezing may do with it. */
final class Reference {
    final Class<?> owner;
    final String name;
    final Class<?>[] parameters;

    /** A field's type, or a method's result. */
    final Class<?> type;

    /** A method's name and descriptor. */
    final String signature;

    /** Whether the method is copied, wherever it is known which class implements it. */
    final boolean isInline;

    /** Whether the method neither fails nor changes anything that a script can see. */
    final boolean isPure;

    /** The field, if its value in an object that is a constant is a constant too. */
    private final @Nullable Field settled;

    /** Whether the field is a {@link Snapshot}. */
    final boolean isLearned;

    private @Nullable Reference component;

    Reference(MethodInsnNode call) {
        owner = classOf(Type.getObjectType(call.owner));
        name = call.name;
        signature = call.name + call.desc;
        Type[] arguments = Type.getArgumentTypes(call.desc);
        parameters = new Class<?>[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            parameters[i] = classOf(arguments[i]);
        }
        type = classOf(Type.getReturnType(call.desc));
        Class<?> declarer = name.equals("<init>") ? null : Templates.declarer(owner, signature);
        isInline = declarer != null && Templates.of(declarer).isInline(signature);
        isPure = declarer != null
                ? Templates.of(declarer).isPure(signature)
                : name.equals("<init>")
                        || name.equals("getClass")
                        || name.equals("copyOf")
                        || owner == String.class
                        || owner == Math.class
                        || owner == Boolean.class
                        || Number.class.isAssignableFrom(owner);
        settled = null;
        isLearned = false;
    }

    Reference(FieldInsnNode access) {
        owner = classOf(Type.getObjectType(access.owner));
        name = access.name;
        signature = name;
        parameters = new Class<?>[0];
        type = classOf(Type.getType(access.desc));
        isInline = false;
        isPure = false;
        Field field = find(owner, name);
        Class<?> declarer = field.getDeclaringClass();
        isLearned = Templates.isOurs(declarer) && Templates.of(declarer).isSnapshot(name);
        boolean isSettled = isLearned || Modifier.isFinal(field.getModifiers());
        settled = isSettled && field.trySetAccessible() ? field : null;
    }

    /** For a record's accessor: its field. */
    Reference component() {
        if (component == null) {
            component = new Reference(
                    new FieldInsnNode(Opcodes.GETFIELD, Type.getInternalName(owner), name, Type.getDescriptor(type)));
        }
        return component;
    }

    /** The field's value in this object, or in the class if that is null. Null if it must be read when the code runs. */
    @Nullable
    Constant valueIn(@Nullable Object holder) {
        try {
            // A constant of another class gets here only on a way that no run takes.
            return settled == null || (holder != null && !owner.isInstance(holder))
                    ? null
                    : new Constant(settled.get(holder), type);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("cannot read " + settled, e);
        }
    }

    private static Field find(Class<?> type, String name) {
        for (Class<?> holder = type; holder != null; holder = holder.getSuperclass()) {
            for (Field field : holder.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    return field;
                }
            }
        }
        throw new IllegalStateException(type + " has no field " + name);
    }

    static Class<?> classOf(Type type) {
        return switch (type.getSort()) {
            case Type.VOID -> void.class;
            case Type.BOOLEAN -> boolean.class;
            case Type.CHAR -> char.class;
            case Type.BYTE -> byte.class;
            case Type.SHORT -> short.class;
            case Type.INT -> int.class;
            case Type.FLOAT -> float.class;
            case Type.LONG -> long.class;
            case Type.DOUBLE -> double.class;
            default -> {
                try {
                    yield Class.forName(type.getInternalName().replace('/', '.'), false, Node.class.getClassLoader());
                } catch (ClassNotFoundException e) {
                    throw new IllegalStateException(e);
                }
            }
        };
    }
}
