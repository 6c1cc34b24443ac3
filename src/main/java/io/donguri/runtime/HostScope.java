package io.donguri.runtime;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Variables that the host keeps, seen as script values. Names are never empty. */
public interface HostScope {
    /** Null if there is no such variable. */
    @Nullable
    Object get(String name);

    boolean contains(String name);

    /** Whether it is known, without running any code of the host's own, that there is no such variable. */
    default boolean surelyLacks(String name) {
        return false;
    }

    /** False if the scope is read-only. */
    boolean put(String name, Object value);

    void remove(String name);

    /** May be costly or unsupported, so it is asked only when a script lists its globals. */
    Collection<String> names();
}
