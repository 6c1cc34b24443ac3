package io.donguri.interop;

import io.donguri.api.MemberFilter;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Permission;
import io.donguri.runtime.ScriptError;
import java.lang.reflect.Member;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.ServiceLoader;

/**
 * What a script may touch. Without {@code allow=classes}, a member that is declared to give a class, a loader or a piece
 * of reflection is refused; and such an object that arrives anyway, as an {@code Object}, has no usable members.
 */
final class Access {
    private static final List<Class<?>> REFLECTIVE_TYPES = List.of(
            Class.class,
            ClassLoader.class,
            Module.class,
            ModuleLayer.class,
            Package.class,
            ProtectionDomain.class,
            ServiceLoader.class,
            StackWalker.class,
            java.lang.reflect.Type.class,
            java.lang.reflect.AnnotatedElement.class);

    private static final List<String> REFLECTIVE_PACKAGES =
            List.of("java.lang.reflect", "java.lang.invoke", "java.lang.constant", "java.lang.module", "sun.misc");

    private Access() {}

    static boolean isReflective(Class<?> type) {
        if (type.isArray()) {
            return isReflective(type.getComponentType());
        }
        for (Class<?> reflective : REFLECTIVE_TYPES) {
            if (reflective.isAssignableFrom(type)) {
                return true;
            }
        }
        return REFLECTIVE_PACKAGES.contains(type.getPackageName());
    }

    /** @param reflective whether the member belongs to, or gives, a type that {@link #isReflective} */
    static void check(Frame frame, Class<?> type, Member member, boolean reflective) {
        Embedding embedding = HostRealm.of(frame).embedding;
        if (reflective) {
            embedding.settings.require(Permission.CLASSES, Messages.name(member));
        }
        MemberFilter filter = embedding.filter;
        if (filter != null && !allows(filter, type, member)) {
            throw ScriptError.of(Messages.name(member) + " is not allowed: the host's member filter refuses it");
        }
    }

    private static boolean allows(MemberFilter filter, Class<?> type, Member member) {
        try {
            return filter.allows(type, member);
        } catch (RuntimeException e) {
            throw JavaErrors.escaped(e);
        }
    }
}
