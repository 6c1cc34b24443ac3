package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Permission;
import io.donguri.runtime.Pure;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.StandIn;
import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The languages' one door to Java objects.
 *
 * <p>A Java object is a script value as it is, with no wrapper. So it keeps its identity, crossing costs nothing, and
 * neither language needs a type for it: an operation that meets a value which is none of its own comes here. What scripts
 * can do with a class is worked out once, as a {@link JavaClass}. A member is found there by name, {@link Overloads}
 * picks the signature that fits the arguments, and a {@link Coercion} converts each of them or refuses. A place in a
 * script remembers the method that it called last, so a repeated call looks nothing up.
 *
 * <p>The host's code runs {@link Outside} the realm's turn, because it may wait for a thread that calls back. Keys,
 * arguments and results are script values, ropes included; failures are {@link ScriptError}s.
 *
 * <p>A map's members are its entries, and its Java methods can only be called. With {@code allow=classes}, a
 * {@code Class} also offers its static members, and calling it constructs it.
 */
public final class Host {
    /** A method that a script took from its object without calling it. */
    @SuppressWarnings("serial") // It is never written itself.
    private record BoundMethod(Object target, Object method) implements Serializable {
        /** As any other function, should a host store it. */
        private @Nullable Object writeReplace() {
            return null;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof BoundMethod bound && bound.target == target && bound.method == method;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(target);
        }

        @Override
        public String toString() {
            return method.toString();
        }
    }

    /** Squirrel's {@code len()}, on anything that has a size. */
    private enum Length {
        METHOD
    }

    private Host() {}

    /** A field, property, element or method; null if there is none. */
    public static @Nullable Object get(Frame frame, Object target, Object key) {
        JavaClass type = JavaClasses.of(target.getClass());
        if (type.isMap) {
            return Containers.entry(frame, (Map<?, ?>) target, key);
        }
        if (StandIn.plain(key) instanceof Number index) {
            return Containers.isIndexed(target) ? Containers.element(frame, target, index.longValue()) : null;
        }
        String name = javaName(frame, key);
        if (name == null) {
            return null;
        }
        Members members = target instanceof Class<?> ? membersFor(frame, target, name) : type.instanceMembers();
        Property property = members.properties().get(name);
        if (property != null) {
            return property.get(frame, target);
        }
        Object method = javaMethod(members, target, name);
        if (method != null) {
            return new BoundMethod(target, method);
        }
        boolean asksSize = name.equals("length") || name.equals("count");
        return asksSize && Containers.hasSize(target) ? Containers.size(frame, target) : null;
    }

    /** False if there is no such member. */
    public static boolean set(Frame frame, Object target, Object key, Object value) {
        if (target instanceof Map<?, ?> map) {
            Containers.putEntry(frame, map, key, value);
            return true;
        }
        if (StandIn.plain(key) instanceof Number index && Containers.isIndexed(target)) {
            Containers.setElement(frame, target, index.longValue(), value);
            return true;
        }
        String name = javaName(frame, key);
        Property property =
                name != null ? membersFor(frame, target, name).properties().get(name) : null;
        if (property != null) {
            property.set(frame, target, value);
        }
        return property != null;
    }

    /** Removes a map's entry and gives its value; null if there is none, or if the target is no map. */
    public static @Nullable Object remove(Frame frame, Object target, Object key) {
        return target instanceof Map<?, ?> map ? Containers.removeEntry(frame, map, key) : null;
    }

    /** The callee of {@code target.key(...)}, to be called with the target as {@code self}; null if there is none. */
    public static @Nullable Object method(Frame frame, Object target, Object key) {
        Overloads method = plainMethod(target, key);
        return method != null ? method : otherMethod(frame, target, key);
    }

    /** What {@link #plainMethod} found last at this place, if the target is of the same class. It takes any value. */
    @Pure
    public static @Nullable Overloads knownMethod(Object target, SlotCache member) {
        WeakReference<Object> last = member.javaMethod;
        return last != null && last.get() instanceof Overloads method && method.owner == target.getClass()
                ? method
                : null;
    }

    /** The common case of {@link #method}. It takes any value and runs no code of the host, so it may be tried first. */
    public static @Nullable Overloads plainMethod(Object target, SlotCache member) {
        Overloads method = knownMethod(target, member);
        if (method == null) {
            method = plainMethod(target, member.name);
            if (method != null) {
                member.javaMethod = method.weakly;
            }
        }
        return method;
    }

    private static @Nullable Overloads plainMethod(Object target, Object key) {
        if (!Conversions.isHostObject(target)) {
            return null;
        }
        JavaClass type = JavaClasses.of(target.getClass());
        return type.role == JavaClass.Role.PLAIN && key instanceof String name
                ? type.instanceMembers().methods().get(name)
                : null;
    }

    private static @Nullable Object otherMethod(Frame frame, Object target, Object key) {
        // The other language's object has methods of its own, which come before those of a Java map.
        if (target instanceof MapView object && Containers.hasEntry(frame, object, key)) {
            return Containers.entry(frame, object, key);
        }
        String name = javaName(frame, key);
        if (name != null) {
            Object method = javaMethod(membersFor(frame, target, name), target, name);
            if (method != null) {
                return method;
            }
        }
        return target instanceof Map<?, ?> map ? Containers.entry(frame, map, key) : get(frame, target, key);
    }

    /** Calls what {@link #isCallable} accepts. Calling a Java type constructs it. */
    public static Object call(Frame frame, Object callee, Object self, Object[] arguments) {
        if (callee instanceof Overloads method) {
            return method.call(frame, self, arguments);
        }
        return callOther(frame, callee, self, arguments);
    }

    private static Object callOther(Frame frame, Object callee, Object self, Object[] arguments) {
        if (callee instanceof BoundMethod bound) {
            return call(frame, bound.method, bound.target, arguments);
        }
        if (callee == Length.METHOD) {
            return Containers.size(frame, self);
        }
        if (callee instanceof FunctionView function) {
            @Nullable Object[] plain = Conversions.toJava(HostRealm.of(frame), arguments);
            boolean isMethod = self instanceof View object && object.isAtHomeIn(function.realm);
            return outside(frame, () -> isMethod ? function.callAsMember((View) self, plain) : function.call(plain));
        }
        if (callee instanceof Class<?> || callee instanceof ClassView) {
            return construct(frame, callee, arguments);
        }
        Overloads function = JavaClasses.of(callee.getClass()).function();
        if (function == null) {
            throw ScriptError.of("a Java " + Messages.name(callee.getClass()) + " is not a function");
        }
        return function.call(frame, callee, arguments);
    }

    /** For {@code new type(...)}. */
    public static Object construct(Frame frame, Object type, Object[] arguments) {
        if (type instanceof ClassView scriptClass) {
            @Nullable Object[] plain = Conversions.toJava(HostRealm.of(frame), arguments);
            return outside(frame, () -> scriptClass.construct(plain));
        }
        if (!(type instanceof Class<?> javaClass)) {
            throw ScriptError.of("a Java " + Messages.name(type.getClass()) + " is not a class");
        }
        frame.realm().settings.require(Permission.CLASSES, "constructing a Java class");
        Overloads constructors = JavaClasses.of(javaClass).staticMembers().constructors();
        if (constructors == null) {
            throw ScriptError.of(javaClass.getName() + " has no public constructor, or is abstract");
        }
        return constructors.call(frame, type, arguments);
    }

    /** Takes any value, and is false for all that are not Java objects. */
    public static boolean isCallable(Object value) {
        return value instanceof Overloads
                || (Conversions.isHostObject(value)
                        && (value instanceof BoundMethod
                                || value == Length.METHOD
                                || value instanceof FunctionView
                                || value instanceof ClassView
                                || value instanceof Class<?>
                                || JavaClasses.of(value.getClass()).function() != null));
    }

    public static boolean has(Frame frame, Object target, Object key) {
        if (target instanceof Map<?, ?> map) {
            return Containers.hasEntry(frame, map, key);
        }
        if (StandIn.plain(key) instanceof Number index) {
            return Containers.isIndexed(target)
                    && index.longValue() >= 0
                    && index.longValue() < Containers.size(frame, target);
        }
        String name = javaName(frame, key);
        return name != null && hasMember(membersFor(frame, target, name), name);
    }

    /** The keys and values that a loop over the target visits; null if it cannot be iterated. */
    public static @Nullable Iterator<Map.Entry<Object, Object>> entries(Frame frame, Object target) {
        return Containers.entries(frame, target);
    }

    /** Whether {@code type} is a Java type and the value is one of its instances. */
    public static boolean isInstance(Object value, Object type) {
        return type instanceof Class<?> javaClass
                && !(value instanceof Nil)
                && javaClass.isInstance(value instanceof StandIn standIn ? standIn.original : Rope.flatten(value));
    }

    public static String toText(Frame frame, Object target) {
        String text =
                Outside.run(frame, () -> (target.getClass().isArray() ? Containers.asList(target) : target).toString());
        return HostRealm.of(frame).profile.toScript(String.valueOf(text));
    }

    private static @Nullable String javaName(Frame frame, Object key) {
        return Rope.isString(key) ? HostRealm.of(frame).profile.toJava(key.toString()) : null;
    }

    private static Members membersFor(Frame frame, Object target, String name) {
        if (target instanceof Class<?> type) {
            frame.realm().settings.require(Permission.CLASSES, "using a Java class");
            Members statics = JavaClasses.of(type).staticMembers();
            if (hasMember(statics, name)) {
                return statics;
            }
        }
        return JavaClasses.of(target.getClass()).instanceMembers();
    }

    private static boolean hasMember(Members members, String name) {
        return members.methods().containsKey(name) || members.properties().containsKey(name);
    }

    private static @Nullable Object javaMethod(Members members, Object target, String name) {
        Overloads method = members.methods().get(name);
        return method == null && name.equals("len") && Containers.hasSize(target) ? Length.METHOD : method;
    }

    private static Object outside(Frame frame, Outside.JavaCode<@Nullable Object> code) {
        return Conversions.toScript(HostRealm.of(frame), Outside.run(frame, code));
    }
}
