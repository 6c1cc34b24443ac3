package io.donguri.interop;

import io.donguri.api.NativeClass;
import io.donguri.api.NativeFunction;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What scripts can do with one Java class. Each part is worked out on first use; a race only repeats the work. */
final class JavaClass {
    /** What an object of the class becomes in a script. */
    enum Role {
        PLAIN,
        NUMBER,
        TEXT,
        VOID,
        CLASS,
        VIEW,
        PROXY,
        NATIVE_FUNCTION,
        NATIVE_OBJECT
    }

    final Class<?> type;
    final Role role;

    /** Known here, since testing an object for an interface that it lacks is slow. */
    final boolean isMap;

    private volatile @Nullable Members instanceMembers;
    private volatile @Nullable Members staticMembers;
    private volatile @Nullable List<Method> abstractMethods;
    private volatile @Nullable NativeType nativeType;

    @SuppressWarnings("NullableOptional") // Null until it is known.
    private volatile @Nullable Optional<Overloads> function;

    JavaClass(Class<?> type) {
        this.type = type;
        this.role = roleOf(type);
        this.isMap = Map.class.isAssignableFrom(type);
    }

    /** Whether code outside its package and module may use the class. */
    static boolean isAccessible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && type.getModule().isExported(type.getPackageName(), JavaClass.class.getModule());
    }

    Members instanceMembers() {
        Members members = instanceMembers;
        if (members == null) {
            members = PublicMembers.ofInstances(this);
            instanceMembers = members;
        }
        return members;
    }

    Members staticMembers() {
        Members members = staticMembers;
        if (members == null) {
            members = PublicMembers.ofType(type);
            staticMembers = members;
        }
        return members;
    }

    /** That of the nearest annotated class, from this one up; null if there is none. */
    @Nullable
    NativeType nativeType() {
        if (role != Role.NATIVE_OBJECT) {
            return null;
        }
        if (!type.isAnnotationPresent(NativeClass.class)) {
            return JavaClasses.of(type.getSuperclass()).nativeType();
        }
        synchronized (this) {
            if (nativeType == null) {
                nativeType = new NativeType(type);
            }
            return nativeType;
        }
    }

    /** The methods that an implementation of this interface must supply. */
    List<Method> abstractMethods() {
        List<Method> methods = abstractMethods;
        if (methods == null) {
            methods = Arrays.stream(type.getMethods())
                    .filter(method -> Modifier.isAbstract(method.getModifiers()) && !isOfObject(method))
                    .toList();
            abstractMethods = methods;
        }
        return methods;
    }

    /** Null unless this is an interface that a function can implement. */
    @Nullable
    Method singleAbstractMethod() {
        if (!type.isInterface() || type == Iterable.class || type == Comparable.class) {
            return null;
        }
        List<Method> methods = abstractMethods();
        for (Method method : methods) {
            Method first = methods.get(0);
            if (!method.getName().equals(first.getName()) || method.getParameterCount() != first.getParameterCount()) {
                return null;
            }
        }
        return methods.isEmpty() ? null : methods.get(0);
    }

    /** What calling an object of this class does; null if it is no function. */
    @Nullable
    Overloads function() {
        Optional<Overloads> found = function;
        if (found == null) {
            found = findFunction();
            function = found;
        }
        return found.orElse(null);
    }

    /** This class, then all that it extends and implements. */
    Set<Class<?>> supertypes() {
        Set<Class<?>> all = new LinkedHashSet<>();
        for (Class<?> step = type; step != null; step = step.getSuperclass()) {
            all.add(step);
        }
        List<Class<?>> queue = new ArrayList<>(all);
        for (int i = 0; i < queue.size(); i++) {
            for (Class<?> parent : queue.get(i).getInterfaces()) {
                if (all.add(parent)) {
                    queue.add(parent);
                }
            }
        }
        return all;
    }

    private Optional<Overloads> findFunction() {
        // A named class may implement Closeable, say, without being a function.
        boolean madeForOneInterface = type.isSynthetic() || type.isAnonymousClass() || role == Role.PROXY;
        // Of several interfaces with as many parameters, the nearest counts.
        Map<Integer, Signature> byCount = new LinkedHashMap<>();
        for (Class<?> parent : supertypes()) {
            Method method = JavaClasses.of(parent).singleAbstractMethod();
            if (method != null
                    && (madeForOneInterface || parent.isAnnotationPresent(FunctionalInterface.class))
                    && !parent.getPackageName().equals("java.time.temporal")
                    && (method.trySetAccessible() || isAccessible(method.getDeclaringClass()))) {
                byCount.putIfAbsent(method.getParameterCount(), new Signature(method, type, false));
            }
        }
        return byCount.isEmpty() ? Optional.empty() : Optional.of(new Overloads(List.copyOf(byCount.values())));
    }

    private static boolean isOfObject(Method method) {
        return switch (method.getName()) {
            case "equals" -> Arrays.equals(method.getParameterTypes(), new Class<?>[] {Object.class});
            case "hashCode", "toString" -> method.getParameterCount() == 0;
            default -> false;
        };
    }

    private static Role roleOf(Class<?> type) {
        if (View.class.isAssignableFrom(type)) {
            return Role.VIEW;
        }
        if (type == Absent.class) {
            return Role.VOID;
        }
        if (Proxy.class.isAssignableFrom(type) && Proxy.isProxyClass(type)) {
            return Role.PROXY;
        }
        for (Class<?> step = type; step != null && step.getClassLoader() != null; step = step.getSuperclass()) {
            if (step.isAnnotationPresent(NativeClass.class)) {
                return Role.NATIVE_OBJECT;
            }
        }
        if (NativeFunction.class.isAssignableFrom(type)) {
            return Role.NATIVE_FUNCTION;
        }
        if (Number.class.isAssignableFrom(type)) {
            return isCounter(type) ? Role.PLAIN : Role.NUMBER;
        }
        return type == Class.class
                ? Role.CLASS
                : type == Character.class || type == RawBytes.class ? Role.TEXT : Role.PLAIN;
    }

    /** A script wants the methods of an {@code AtomicLong}, not its value of the moment. */
    private static boolean isCounter(Class<?> type) {
        return type != Number.class
                && (type.getPackageName().equals("java.util.concurrent.atomic") || isCounter(type.getSuperclass()));
    }
}
