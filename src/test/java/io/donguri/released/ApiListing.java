package io.donguri.released;

import io.donguri.api.Options;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The exported API as lines of text, each a fact that a compiled program or its source may rely on. A compatible change
 * only adds lines, except for those that begin with {@link #DEMAND}.
 */
public final class ApiListing {
    /** Begins a line for what a subclass, or a use of an annotation, has to supply. */
    static final String DEMAND = "demands ";

    private final Set<String> lines = new TreeSet<>();

    private ApiListing() {}

    /** Prints the listing of the Donguri on the class path. */
    public static void main(String[] arguments) {
        current().forEach(System.out::println);
    }

    static Set<String> current() {
        return of(new com.tngtech.archunit.core.importer.ClassFileImporter()
                .importUrl(Options.class.getProtectionDomain().getCodeSource().getLocation()).stream()
                        .filter(type ->
                                Set.of("io.donguri.api", "io.donguri.engine").contains(type.getPackageName()))
                        .<Class<?>>map(com.tngtech.archunit.core.domain.JavaClass::reflect)
                        .toList());
    }

    static Set<String> of(List<Class<?>> types) {
        ApiListing listing = new ApiListing();
        for (Class<?> type : types) {
            Class<?> outer = type.getEnclosingClass();
            if (isVisible(type.getModifiers()) && (outer == null || isVisible(outer.getModifiers()))) {
                listing.addType(type);
                listing.addMembers(type);
            }
        }
        return listing.lines;
    }

    /** What breaks a program that was written against the earlier listing. */
    static List<String> breaks(Set<String> earlier, Set<String> later) {
        List<String> breaks = new ArrayList<>();
        for (String line : new TreeSet<>(earlier)) {
            if (!line.startsWith(DEMAND) && !later.contains(line)) {
                breaks.add("gone: " + line);
            }
        }
        for (String line : later) {
            if (line.startsWith(DEMAND)
                    && !earlier.contains(line)
                    && earlier.contains("open " + line.split(" ", -1)[1])) {
                breaks.add("new: " + line);
            }
        }
        return breaks;
    }

    private void addType(Class<?> type) {
        String name = type.getName();
        String kind = type.isAnnotation()
                ? "annotation"
                : type.isInterface() ? "interface" : type.isEnum() ? "enum" : "class";
        lines.add(kind + " " + name + typeParameters(type.getTypeParameters()));
        if (isOpen(type)) {
            lines.add("open " + name);
        }
        if (!Modifier.isAbstract(type.getModifiers())) {
            lines.add("concrete " + name);
        }
        addSupertypes(name, type);
        for (Annotation annotation : type.getDeclaredAnnotations()) {
            if (annotation instanceof java.lang.annotation.Target target) {
                Arrays.stream(target.value()).forEach(place -> lines.add("target " + name + " " + place));
            } else if (annotation instanceof java.lang.annotation.Retention retention) {
                lines.add("retention " + name + " " + retention.value());
            }
        }
    }

    private void addSupertypes(String name, Class<?> type) {
        List<Type> supertypes = new ArrayList<>(List.of(type.getGenericInterfaces()));
        if (type.getGenericSuperclass() != null && type.getSuperclass() != Object.class) {
            supertypes.add(type.getGenericSuperclass());
        }
        for (Type supertype : supertypes) {
            lines.add("extends " + name + " " + supertype.getTypeName());
            Class<?> raw =
                    (Class<?>) (supertype instanceof ParameterizedType generic ? generic.getRawType() : supertype);
            // What the JDK's own types extend differs between its versions.
            if (raw.getClassLoader() == type.getClassLoader()) {
                addSupertypes(name, raw);
            }
        }
    }

    private void addMembers(Class<?> type) {
        String name = type.getName();
        for (Field field : type.getDeclaredFields()) {
            if (isVisible(field.getModifiers())) {
                lines.add("field " + name + " " + modifiers(field.getModifiers())
                        + field.getGenericType().getTypeName() + " " + field.getName());
            }
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (isVisible(constructor.getModifiers())) {
                lines.add("constructor " + name + " " + modifiers(constructor.getModifiers()) + signature(constructor));
            }
        }
        for (Method method : type.getDeclaredMethods()) {
            if (isVisible(method.getModifiers()) && !method.isSynthetic()) {
                String member = method.getName() + signature(method);
                lines.add("method " + name + " " + modifiers(method.getModifiers())
                        + method.getGenericReturnType().getTypeName() + " " + member);
                if (isOpen(type) && !type.isInterface() && !Modifier.isFinal(method.getModifiers())) {
                    lines.add("overridable " + name + " " + member);
                }
            }
        }
        for (Method method : type.getMethods()) {
            if (isOpen(type) && Modifier.isAbstract(method.getModifiers()) && method.getDefaultValue() == null) {
                lines.add(DEMAND + name + " " + method.getName() + signature(method));
            }
        }
    }

    private static String signature(Executable member) {
        return typeParameters(member.getTypeParameters())
                + "(" + names(member.getGenericParameterTypes()) + (member.isVarArgs() ? "..." : "") + ")"
                + (member.getExceptionTypes().length == 0 ? "" : " throws " + names(member.getGenericExceptionTypes()));
    }

    private static String typeParameters(java.lang.reflect.TypeVariable<?>[] variables) {
        return Arrays.stream(variables)
                .map(variable -> "<" + variable.getName() + " extends " + names(variable.getBounds()) + ">")
                .collect(Collectors.joining());
    }

    private static String names(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(Collectors.joining(", "));
    }

    private static String modifiers(int modifiers) {
        return Modifier.toString(modifiers & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC)) + " ";
    }

    private static boolean isOpen(Class<?> type) {
        return !Modifier.isFinal(type.getModifiers()) && !type.isSealed();
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
