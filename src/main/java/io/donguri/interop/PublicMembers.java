package io.donguri.interop;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Finds what Java code in another module could use of a class: the public members of its public supertypes. */
final class PublicMembers {
    /** Scripts hold no monitors. */
    private static final Set<String> MONITOR_METHODS = Set.of("wait", "notify", "notifyAll");

    private PublicMembers() {}

    static Members ofInstances(JavaClass javaClass) {
        MemberCollector collector = new MemberCollector(javaClass.type, false);
        List<Method> methods = new ArrayList<>();
        for (Class<?> type : javaClass.supertypes()) {
            if (JavaClass.isAccessible(type)) {
                methods.addAll(usable(type.getMethods(), false));
                for (Field field : usable(type.getFields(), false)) {
                    collector.addField(field.getName(), field);
                }
            }
        }
        // A bridge has lost its generic types, and counts only where it is the one way to an inherited method.
        methods.sort(Comparator.comparing(Method::isBridge));
        for (Method method : methods) {
            if (method.getDeclaringClass() != Object.class || !MONITOR_METHODS.contains(method.getName())) {
                collector.addMethod(method.getName(), method);
                addIfAccessor(collector, method);
            }
        }
        if (javaClass.type.isRecord() && JavaClass.isAccessible(javaClass.type)) {
            for (RecordComponent component : javaClass.type.getRecordComponents()) {
                collector.addAccessor(component.getName(), component.getAccessor());
            }
        }
        return collector.collect();
    }

    static Members ofType(Class<?> type) {
        MemberCollector collector = new MemberCollector(type, false);
        if (JavaClass.isAccessible(type)) {
            for (Method method : usable(type.getMethods(), true)) {
                collector.addMethod(method.getName(), method);
            }
            for (Field field : usable(type.getFields(), true)) {
                collector.addField(field.getName(), field);
            }
            if (!Modifier.isAbstract(type.getModifiers())) {
                for (Constructor<?> constructor : type.getConstructors()) {
                    collector.addConstructor(constructor);
                }
            }
        }
        return collector.collect();
    }

    private static void addIfAccessor(MemberCollector collector, Method method) {
        Class<?> result = method.getReturnType();
        String name = null;
        if (method.getParameterCount() == 1) {
            name = MemberCollector.beanName(method.getName(), "set");
        } else if (method.getParameterCount() == 0 && result != void.class) {
            name = MemberCollector.beanName(method.getName(), "get");
            if (name == null && (result == boolean.class || result == Boolean.class)) {
                name = MemberCollector.beanName(method.getName(), "is");
            }
        }
        if (name != null) {
            collector.addAccessor(name, method);
        }
    }

    private static <M extends AccessibleObject & Member> List<M> usable(M[] members, boolean statics) {
        List<M> usable = new ArrayList<>();
        for (M member : members) {
            // Where it is permitted, being made accessible also spares each use a check.
            if (Modifier.isStatic(member.getModifiers()) == statics
                    && (member.trySetAccessible() || JavaClass.isAccessible(member.getDeclaringClass()))) {
                usable.add(member);
            }
        }
        return usable;
    }
}
