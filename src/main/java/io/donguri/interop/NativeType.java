package io.donguri.interop;

import io.donguri.api.NativeClass;
import io.donguri.api.NativeMember;
import io.donguri.api.NativeProperty;
import io.donguri.api.NativeRelease;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.ScriptObject;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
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
        this.name = orElse(javaClass.getAnnotation(NativeClass.class).value(), javaClass.getSimpleName());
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

    /** Runs a Java constructor for a script's new instance, which must keep the result. */
    public Peer construct(Frame frame, ScriptObject instance, Object[] arguments) {
        Overloads constructors = staticMembers.constructors();
        if (constructors == null) {
            throw ScriptError.of("scripts cannot construct the class " + name);
        }
        HostRealm realm = HostRealm.of(frame);
        if (realm.embedding.guest.peerOf(instance) != null) {
            throw ScriptError.of("the constructor of " + name + " cannot run: the instance already has a Java object");
        }
        if (releaseHook != null) {
            // A script that makes many objects in one run must not keep them all.
            Outside.run(frame, () -> {
                realm.embedding.releaseCollected();
                return null;
            });
        }
        return realm.natives().adopt(this, instance, constructors.construct(frame, instance, arguments));
    }

    /** The Java object on which a member of this class acts, when a script uses it with that {@code this}. */
    public Object receiver(Frame frame, Object self) {
        Peer peer = HostRealm.of(frame).embedding.guest.peerOf(self);
        if (peer == null || !javaClass.isInstance(peer.object())) {
            throw ScriptError.of("'this' is not an instance of " + name + " whose constructor has run");
        }
        return peer.liveObject();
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
