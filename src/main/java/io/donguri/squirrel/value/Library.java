package io.donguri.squirrel.value;

import io.donguri.runtime.Unweighed;
import io.donguri.runtime.value.SlotMap;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The built-ins of one dialect, as the rest of the implementation sees them. */
@Unweighed
public interface Library {
    /** The built-in methods of a type, by name. All realms share the map, and nothing changes it. */
    SlotMap methodsOf(Type type);

    /** Whether tables or instances have a built-in method of that name. */
    default boolean isMethodOfObjects(String name) {
        return methodsOf(Type.TABLE).slot(name) != null
                || methodsOf(Type.INSTANCE).slot(name) != null;
    }

    /** A new instance of a built-in global, or null if there is none of that name. */
    @Nullable
    Object newGlobal(Root root, String name);

    Collection<String> globalNames();
}
