package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Reads Java's records as data. */
public final class Records {
    private Records() {}

    /**
     * The components by name, as a script's keys and values. An {@code Optional} is what it holds, or null.
     *
     * @param isForHost whether the host itself asks, and so may have a record read that is not public
     */
    public static Map<Object, Object> components(Frame frame, Record record, boolean isForHost) {
        HostRealm realm = HostRealm.of(frame);
        Class<?> type = record.getClass();
        Map<Object, Object> components = new LinkedHashMap<>();
        for (RecordComponent component : type.getRecordComponents()) {
            Method accessor = component.getAccessor();
            if (!JavaClass.isAccessible(type) && !(isForHost && accessor.trySetAccessible())) {
                throw ScriptError.of("the record " + Messages.name(type)
                        + " is out of reach: make it public in an exported package");
            }
            Access.check(frame, type, accessor, Access.isReflective(component.getType()));
            Object value = Outside.run(frame, () -> accessor.invoke(record));
            components.put(
                    realm.profile.toScript(component.getName()),
                    Conversions.toScript(realm, value instanceof Optional<?> optional ? optional.orElse(null) : value));
        }
        return components;
    }
}
