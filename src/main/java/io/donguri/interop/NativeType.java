package io.donguri.interop;

import io.donguri.api.NativeClass;
import io.donguri.api.NativeMember;
import io.donguri.api.NativeProperty;
import io.donguri.api.NativeRelease;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Pins;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ScriptObject;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the annotations of a {@link NativeClass} say. Each language builds its own class from this, once per realm. */
public final class NativeType {
    public final String name;
    public final Members instanceMembers;
    public final Members staticMembers;

    final Class<?> javaClass;

    @Nullable
    Method releaseHook;

    /** @throws IllegalArgumentException if an annotation is misplaced */
    NativeType(Class<?> javaClass) {
        this.javaClass = javaClass;
        this.name = nameOf(javaClass);
        MemberCollector instances = new MemberCollector(javaClass, true);
        MemberCollector statics = new MemberCollector(javaClass, true);
        for (Constructor<?> constructor : javaClass.getDeclaredConstructors()) {
            if (constructor.isAnnotationPresent(NativeMember.class)) {
                statics.addConstructor(opened(constructor));
            }
        }
        for (Class<?> type = javaClass; type != null && type != Object.class; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (!method.isBridge()) {
                    add(isStatic(method) ? statics : instances, method);
                }
            }
            for (Field field : type.getDeclaredFields()) {
                NativeMember member = field.getAnnotation(NativeMember.class);
                if (member != null) {
                    (isStatic(field) ? statics : instances)
                            .addField(orElse(member.value(), field.getName()), opened(field));
                }
            }
        }
        this.instanceMembers = instances.collect();
        this.staticMembers = statics.collect();
    }

    /** That of the nearest superclass that is a native class too. */
    public @Nullable NativeType parent() {
        Class<?> superclass = javaClass.getSuperclass();
        return superclass == null ? null : JavaClasses.of(superclass).nativeType();
    }

    public boolean hasConstructorNamed(String member) {
        return Arrays.stream(javaClass.getDeclaredConstructors())
                .map(constructor -> constructor.getAnnotation(NativeMember.class))
                .anyMatch(annotation -> annotation != null && annotation.value().equals(member));
    }

    /** Runs a Java constructor for a script's new instance. */
    public void construct(Frame frame, Object self, Object[] arguments) {
        Overloads constructors = staticMembers.constructors();
        if (constructors == null) {
            throw ScriptError.of("scripts cannot construct the class " + name);
        }
        HostRealm realm = HostRealm.of(frame);
        Peers peers = realm.embedding.guest.peersOf(self);
        if (peers == null || peers.find(javaClass) != null) {
            throw ScriptError.of("the constructor of " + name + " needs a new instance of that class as 'this'");
        }
        try (Pins pins = Pins.of(frame)) {
            pins.hold(self);
            if (releaseHook != null) {
                // A script that makes many objects in one run must not keep them all.
                Outside.run(frame, () -> {
                    realm.embedding.releaseCollected();
                    return null;
                });
            }
            peers.add(realm.natives().adopt(this, (ScriptObject) self, constructors.construct(frame, self, arguments)));
        }
    }

    /** The Java object on which a member of a native class acts for that {@code this}; null if it is static. */
    static @Nullable Object receiver(Frame frame, Object self, Member member, Class<?> owner) {
        if (isStatic(member)) {
            return null;
        }
        Peers peers = HostRealm.of(frame).embedding.guest.peersOf(self);
        Peer peer = peers == null ? null : peers.find(owner);
        if (peer == null) {
            throw ScriptError.of("'this' is not an instance of " + nameOf(owner) + " whose constructor has run");
        }
        return peer.liveObject();
    }

    private static String nameOf(Class<?> type) {
        return orElse(type.getAnnotation(NativeClass.class).value(), type.getSimpleName());
    }

    private void add(MemberCollector collector, Method method) {
        NativeMember member = method.getAnnotation(NativeMember.class);
        if (member != null) {
            collector.addMethod(orElse(member.value(), method.getName()), opened(method));
        }
        NativeProperty property = method.getAnnotation(NativeProperty.class);
        if (property != null) {
            require(method.getParameterCount() <= 1, method, "is a @NativeProperty, so it takes one parameter or none");
            collector.addAccessor(orElse(property.value(), propertyName(method)), opened(method));
        }
        if (method.isAnnotationPresent(NativeRelease.class)) {
            require(
                    method.getParameterCount() == 0 && !isStatic(method),
                    method,
                    "is a @NativeRelease, so it takes no parameter and is not static");
            if (releaseHook == null) {
                releaseHook = opened(method);
            }
            require(
                    releaseHook.getName().equals(method.getName()),
                    method,
                    "is a second @NativeRelease, beside " + Messages.name(releaseHook));
        }
    }

    private static String propertyName(Method method) {
        for (String prefix : List.of("get", "is", "set")) {
            String name = MemberCollector.beanName(method.getName(), prefix);
            if (name != null) {
                return name;
            }
        }
        return method.getName();
    }

    private static <M extends AccessibleObject & Member> M opened(M member) {
        require(
                member.trySetAccessible(),
                member,
                "is out of reach: make it public in an exported package, or open the package to io.donguri");
        return member;
    }

    private static void require(boolean holds, Member member, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(Messages.name(member) + " " + otherwise);
        }
    }

    private static boolean isStatic(Member member) {
        return Modifier.isStatic(member.getModifiers());
    }

    private static String orElse(String given, String fallback) {
        return given.isEmpty() ? fallback : given;
    }
}
