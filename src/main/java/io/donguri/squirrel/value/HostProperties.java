package io.donguri.squirrel.value;

import io.donguri.interop.NativeType;
import io.donguri.interop.Property;
import io.donguri.runtime.Frame;
import org.jspecify.annotations.Nullable;

/**
 * The properties of a host's native class. Squirrel has none of its own, so these are looked for after an object's
 * slots and before {@code _get} and {@code _set}, which stay free for the class and its subclasses to define.
 */
final class HostProperties {
    private HostProperties() {}

    /** Null if there is no such property. */
    static @Nullable Object get(Frame frame, Object target, Object key) {
        Property property = find(target, key);
        return property == null ? null : property.get(frame, target);
    }

    /** False if there is no such property. */
    static boolean set(Frame frame, Object target, Object key, Object value) {
        Property property = find(target, key);
        if (property != null) {
            property.set(frame, target, value);
        }
        return property != null;
    }

    static @Nullable Property find(Object target, Object key) {
        ClassObject type = target instanceof Instance instance
                ? instance.type
                : target instanceof ClassObject itself ? itself : null;
        NativeType host = type == null ? null : type.nativeType;
        if (host == null) {
            return null;
        }
        Property property =
                target instanceof Instance ? host.instanceMembers.properties().get(key) : null;
        return property != null ? property : host.staticMembers.properties().get(key);
    }
}
